@Increment({
  name: 'Tick Tock',
  effect: 'Physical moves are stronger on odd turns and special moves on even turns. The other kind is weaker.',
})
class TickTock extends Horolisk {
  override getPower(move: Move): number {
    const favoured = this.field.turn % 2 === 1 ? 'Physical' : 'Special';
    return super.getPower(move) * (move.category === favoured ? 1.3 : 0.8);
  }
}
