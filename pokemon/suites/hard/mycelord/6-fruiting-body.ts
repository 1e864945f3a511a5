@Increment({
  name: 'Fruiting Body',
  effect: 'Once a battle, with 2 spores or more in the foe, it survives a fatal hit and regrows from them.',
})
class FruitingBody extends Mycelord {
  private fruited = false;

  override survivesLethal(cause: DamageCause): boolean {
    return super.survivesLethal(cause) || (cause === 'strike' && this.spores >= 2 && !this.fruited);
  }

  override onSurvive(cause: DamageCause): void {
    super.onSurvive(cause);
    if (cause !== 'strike' || this.spores < 2 || this.fruited) return;
    this.fruited = true;
    this.heal((this.maxHp * this.spores) / 8);
    this.spores = 0;
  }
}
