@Increment({
  name: 'Riposte',
  effect: 'In low stance, it answers the first contact hit of a turn with a strike, and rises to high stance.',
})
class Riposte extends Duelheron {
  override onStruck(hit: Hit): void {
    super.onStruck(hit);
    if (this.stance !== 'low' || this.hp === 0 || !hit.move.has('contact')) return;
    this.strike({ type: 'Fighting', category: 'Physical', power: 50, accuracy: Infinity });
    this.stance = 'high';
  }
}
