@Increment({
  name: 'Grazing Heads',
  effect: 'Each extra head heals 1/32 of max HP a turn. While it is burned, a head withers each turn instead.',
})
class GrazingHeads extends Hydrabud {
  override onTurnEnd(): void {
    super.onTurnEnd();
    if (this.hasStatus('burn')) this.heads = Math.max(1, this.heads - 1);
    else this.heal((this.maxHp * (this.heads - 1)) / 32);
  }
}
