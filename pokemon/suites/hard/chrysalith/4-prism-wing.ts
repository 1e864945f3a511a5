@Increment({
  name: 'Prism Wing',
  effect: "An adult's attack that passes substitutes and the foe's raised defenses, and fades with age.",
})
class PrismWing extends Chrysalith {
  override allowsMove(move: Move): boolean {
    return super.allowsMove(move) && (move.name !== 'Prism Wing' || this.form() === 'adult');
  }

  override ignoresFoeStage(stage: Stage, move: Move): boolean {
    return (
      super.ignoresFoeStage(stage, move) ||
      (move.name === 'Prism Wing' && stage === 'specialDefense' && this.foe.stageOf(stage) > 0)
    );
  }

  @Move({ type: 'Flying', category: 'Special', power: 120, accuracy: 100, tags: ['bypasssub'] })
  prismWing(): void {
    this.strike({ power: Math.max(60, 120 - 20 * (this.growth - 4)) });
  }
}
