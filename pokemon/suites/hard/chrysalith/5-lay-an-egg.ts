@Increment({
  name: 'Lay an Egg',
  effect: 'Forgets Gorge. Once a battle, an adult that would faint is born again as a larva.',
  replaces: ['Gorge'],
})
class LayAnEgg extends Chrysalith {
  private hatched = false;

  override survivesLethal(cause: DamageCause): boolean {
    return super.survivesLethal(cause) || (this.form() === 'adult' && !this.hatched);
  }

  override onSurvive(cause: DamageCause): void {
    super.onSurvive(cause);
    if (this.form() !== 'adult' || this.hatched) return;
    this.hatched = true;
    this.setHp(Math.floor(this.maxHp / 3));
    this.cure();
    for (const stat of STATS) this.setStage(stat, 0);
    this.growth = 0;
    this.physicalKnocks = 0;
    this.specialKnocks = 0;
  }
}
