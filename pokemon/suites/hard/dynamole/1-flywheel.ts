@Increment({
  name: 'Flywheel',
  effect: 'Contact moves build charge, up to 3, and each charge adds 20% Speed. A turn without one loses a charge.',
})
class Flywheel extends Dynamole {
  private charge = 0;
  private crankedOn = 0;

  override onAfterMove(move: Move): void {
    super.onAfterMove(move);
    if (!move.has('contact')) return;
    this.charge = Math.min(3, this.charge + 1);
    this.crankedOn = this.field.turn;
  }

  override onTurnEnd(): void {
    super.onTurnEnd();
    if (this.crankedOn !== this.field.turn) this.charge = Math.max(0, this.charge - 1);
  }

  override getStat(stat: Stat): number {
    return super.getStat(stat) * (stat === 'speed' ? 1 + this.charge / 5 : 1);
  }
}
