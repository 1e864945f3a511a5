@Increment({
  name: 'Stoked Shell',
  effect: 'Each hit taken adds 1 heat, up to 5. Fire moves have 10% more power for each heat.',
})
class StokedShell extends Kilnback {
  private heat = 0;

  override onStruck(hit: Hit): void {
    super.onStruck(hit);
    this.heat = Math.min(5, this.heat + 1);
  }

  override getPower(move: Move): number {
    return super.getPower(move) * (move.type === 'Fire' ? 1 + this.heat / 10 : 1);
  }
}
