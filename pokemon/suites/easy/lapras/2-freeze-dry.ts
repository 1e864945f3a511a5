@Increment({ name: 'Freeze-Dry', effect: 'Is super effective against Water, and has a 10% chance to freeze.' })
class FreezeDry extends Lapras {
  @Move({ name: 'Freeze-Dry', type: 'Ice', category: 'Special', power: 70 })
  freezeDry(): void {
    if (this.strike().landed) this.secondary(0.1, () => this.foe.inflict('freeze'));
  }

  override getEffectiveness(move: Move, type: TypeName): number {
    return move.name === 'Freeze-Dry' && type === 'Water' ? 2 : super.getEffectiveness(move, type);
  }
}
