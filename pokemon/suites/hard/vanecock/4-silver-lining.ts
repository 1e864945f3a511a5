@Increment({
  name: 'Silver Lining',
  effect: 'When weather gives way to clear skies, it heals 1/4 of its max HP and is cured.',
})
class SilverLining extends Vanecock {
  private overcast = false;

  override onFieldChanged(): void {
    super.onFieldChanged();
    const cleared = this.overcast && !this.field.weather;
    this.overcast = this.field.weather !== undefined;
    if (!cleared) return;
    this.heal(this.maxHp / 4);
    this.cure();
  }
}
