@Increment({
  name: 'Arc Chain',
  effect: 'Hits once, and once more for each charge, and then spends all charge. It can hit Ground types.',
})
class ArcChain extends Dynamole {
  override getEffectiveness(move: Move, type: TypeName): number {
    return move.name === 'Arc Chain' && type === 'Ground' ? 1 : super.getEffectiveness(move, type);
  }

  @Move({ type: 'Electric', category: 'Special', power: 30, accuracy: 100 })
  arcChain(): void {
    this.strike({ strikes: 1 + this.charge });
    this.charge = 0;
  }
}
