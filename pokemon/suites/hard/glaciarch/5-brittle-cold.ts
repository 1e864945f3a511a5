@Increment({
  name: 'Brittle Cold',
  effect: 'Against a foe with frost or frozen solid, its physical moves gain critical stages.',
})
class BrittleCold extends Glaciarch {
  override getCriticalStage(move: Move): number {
    const stage = super.getCriticalStage(move);
    if (move.category !== 'Physical') return stage;
    return this.foe.hasStatus('freeze') ? Math.max(stage, 3) : stage + this.foe.stacksOf('Frost');
  }

  override onHit(hit: Hit): void {
    super.onHit(hit);
    if (hit.move.category !== 'Physical' || !this.foe.hasStatus('freeze')) return;
    this.foe.damage(this.foe.maxHp / 8);
    this.foe.cure('freeze');
  }
}
