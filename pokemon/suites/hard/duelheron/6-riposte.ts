@Increment({
  name: 'Riposte',
  effect: 'In low stance, it answers any physical hit with a strike that grows each time, and stays low.',
  replaces: ['Riposte'],
})
class Riposte extends Duelheron {
  private ripostes = 0;
  private riposteTurn = 0;

  override onStruck(hit: Hit): void {
    super.onStruck(hit);
    if (this.stance !== 'low' || this.hp === 0 || hit.move.category !== 'Physical') return;
    if (this.riposteTurn === this.field.turn) return;
    this.riposteTurn = this.field.turn;
    this.strike({
      type: 'Fighting',
      category: 'Physical',
      power: Math.min(90, 30 + 20 * this.ripostes),
      accuracy: Infinity,
    });
    this.ripostes++;
  }
}
