@Increment({
  name: 'Competitive',
  effect: 'Gains 2 stages of Special Attack whenever the foe lowers one of its stages.',
})
class Competitive extends Milotic {
  override onStageChanged(change: StageChange): void {
    super.onStageChanged(change);
    if (change.byFoe && change.delta < 0) this.boost('specialAttack', 2);
  }
}
