@Increment({ name: 'Rewind', effect: 'Once a battle, sets its HP to what it was at the start of the previous turn.' })
class Rewind extends Horolisk {
  private hpThisTurn = 0;
  private hpLastTurn = 0;

  override onTurnStart(): void {
    super.onTurnStart();
    this.hpLastTurn = this.hpThisTurn;
    this.hpThisTurn = this.hp;
  }

  @Move({ type: 'Psychic', category: 'Status' })
  rewind(): void {
    if (this.field.turn > 1 && this.once('Rewind')) this.setHp(this.hpLastTurn);
    else this.failMove();
  }
}
