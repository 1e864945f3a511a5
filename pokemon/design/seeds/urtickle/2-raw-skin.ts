@Increment({
  name: 'Raw Skin',
  effect:
    "Each hit of its contact moves has a 20% chance to lower the foe's Defense by one stage. While the foe's Defense is lowered, the added effects of its moves are twice as likely.",
})
class RawSkin extends Urtickle {
  override onHit(hit: Hit): void {
    super.onHit(hit);
    if (hit.move.has('contact') && this.chance(0.2)) this.foe.boost('defense', -1);
  }

  override getSecondaryFactor(move: Move): number {
    return super.getSecondaryFactor(move) * (this.foe.stageOf('defense') < 0 ? 2 : 1);
  }
}
