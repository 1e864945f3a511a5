@Increment({ name: 'Ice Plates', effect: 'Starts with 3 plates. Each hit breaks one, and deals 40 less damage.' })
class IcePlates extends Glaciarch {
  private plates = 3;

  override getDamageTaken(hit: Hit): number {
    const damage = super.getDamageTaken(hit);
    return this.plates > 0 && hit.move.type !== 'Fire' ? Math.max(1, damage - 40) : damage;
  }

  override onStruck(hit: Hit): void {
    super.onStruck(hit);
    this.plates = hit.move.type === 'Fire' ? 0 : Math.max(0, this.plates - 1);
  }
}
