@Increment({
  name: 'Reaction Chamber',
  effect:
    'Each hit that it takes from a contact move adds 1 reagent, up to 3. Its Fire moves gain one critical stage for each reagent.',
})
class ReactionChamber extends Bombardine {
  private reagent = 0;

  override onStruck(hit: Hit): void {
    super.onStruck(hit);
    if (hit.move.has('contact')) this.reagent = Math.min(3, this.reagent + 1);
  }

  override getCriticalStage(move: Move): number {
    return super.getCriticalStage(move) + (move.type === 'Fire' ? this.reagent : 0);
  }
}
