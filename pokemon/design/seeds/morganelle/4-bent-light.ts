@Increment({ name: 'Bent Light', effect: "Is measured against the lower of the foe's Defense and Special Defense." })
class BentLight extends Morganelle {
  @Move({ type: 'Psychic', category: 'Special', power: 80, accuracy: 100 })
  bentLight(): void {
    this.strike();
  }

  override getTargetDefense(move: Move): number {
    const defense = super.getTargetDefense(move);
    return move.name === 'Bent Light' ? Math.min(defense, this.foe.stat('defense')) : defense;
  }
}
