@Increment({
  name: 'Curtain Call',
  effect: 'When it faints, the foe loses 1/8 of its max HP for each mask in which it used a move.',
})
class CurtainCall extends Masquerime {
  private performed: string[] = [];

  override onBeforeMove(move: Move): void {
    super.onBeforeMove(move);
    if (!this.performed.includes(this.mask())) this.performed.push(this.mask());
  }

  override onFaint(cause: DamageCause): void {
    super.onFaint(cause);
    this.foe.damage((this.foe.maxHp * this.performed.length) / 8);
  }
}
