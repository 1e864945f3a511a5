@Increment({
  name: 'Tick Tock',
  effect: 'Each kind of attack is stronger on its turn. Hits of the other kind deal less damage to it.',
  replaces: ['Tick Tock'],
})
class TickTock extends Horolisk {
  private favours(move: Move): boolean {
    return move.category === (this.field.turn % 2 === 1 ? 'Physical' : 'Special');
  }

  override getPower(move: Move): number {
    return super.getPower(move) * (this.favours(move) ? 1.3 : 1);
  }

  override getDamageTaken(hit: Hit): number {
    return super.getDamageTaken(hit) * (this.favours(hit.move) ? 1 : 0.8);
  }
}
