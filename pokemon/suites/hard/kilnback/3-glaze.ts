@Increment({
  name: 'Glaze',
  effect: 'At 3 heat or more, physical hits deal 25% less. A Water hit quenches all heat and raises Defense.',
})
class Glaze extends Kilnback {
  override getDamageTaken(hit: Hit): number {
    return super.getDamageTaken(hit) * (this.heat >= 3 && hit.move.category === 'Physical' ? 0.75 : 1);
  }

  override onStruck(hit: Hit): void {
    super.onStruck(hit);
    if (hit.move.type !== 'Water') return;
    this.heat = 0;
    this.boost('defense', 1);
  }
}
