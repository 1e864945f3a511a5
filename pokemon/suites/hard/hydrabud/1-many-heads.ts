@Increment({
  name: 'Many Heads',
  effect: 'A hit that takes 1/5 of its max HP grows a head, up to 4. Each extra head adds 10% Attack.',
})
class ManyHeads extends Hydrabud {
  private heads = 1;

  override onStruck(hit: Hit): void {
    super.onStruck(hit);
    if (hit.damage * 5 >= this.maxHp && hit.move.type !== 'Fire') this.heads = Math.min(4, this.heads + 1);
  }

  override getStat(stat: Stat): number {
    return super.getStat(stat) * (stat === 'attack' ? 1 + (this.heads - 1) / 10 : 1);
  }
}
