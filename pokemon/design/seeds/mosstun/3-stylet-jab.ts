@Increment({
  name: 'Stylet Jab',
  effect: 'Is super effective against the Water type, and otherwise follows the type chart.',
})
class StyletJab extends Mosstun {
  @Move({ type: 'Bug', category: 'Physical', power: 70, accuracy: 100, tags: ['contact'] })
  styletJab(): void {
    this.strike();
  }

  override getEffectiveness(move: Move, type: TypeName): number {
    return move.name === 'Stylet Jab' && type === 'Water' ? 2 : super.getEffectiveness(move, type);
  }
}
