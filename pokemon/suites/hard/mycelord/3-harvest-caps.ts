@Increment({ name: 'Harvest Caps', effect: 'If it lands, it picks every spore and heals 1/10 of its max HP for each.' })
class HarvestCaps extends Mycelord {
  @Move({ type: 'Grass', category: 'Physical', power: 60, accuracy: 100, tags: ['contact'] })
  harvestCaps(): void {
    if (!this.strike().landed) return;
    this.heal((this.maxHp * this.spores) / 10);
    if (this.spores >= 3) this.cure();
    this.spores = 0;
  }
}
