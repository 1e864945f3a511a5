@Increment({
  name: 'Spore Colony',
  effect: 'Contact hits plant spores on the foe, up to 4. Each costs it 1/32 of its max HP a turn.',
})
class SporeColony extends Mycelord {
  private spores = 0;

  override onStruck(hit: Hit): void {
    super.onStruck(hit);
    if (hit.move.has('contact')) this.spores = Math.min(4, this.spores + 1);
  }

  override onTurnEnd(): void {
    super.onTurnEnd();
    this.foe.damage((this.foe.maxHp * this.spores) / 32);
  }
}
