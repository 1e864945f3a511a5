@Increment({
  name: 'Refreeze',
  effect: 'Regrows a plate after two turns in a row without a hit, or every turn in snow.',
})
class Refreeze extends Glaciarch {
  private quietTurns = 0;

  override onTurnEnd(): void {
    super.onTurnEnd();
    this.quietTurns = this.history.hitThisTurn ? 0 : this.quietTurns + 1;
    if (this.quietTurns === 2 || this.field.weather === 'snow') this.plates = Math.min(3, this.plates + 1);
    this.quietTurns %= 2;
  }
}
