@Increment({
  name: 'All Is One',
  effect:
    'If it lands and the foe still stands with a larger share of its HP than the user, both are set to the mean of their two shares. This sharing happens only once a battle.',
})
class AllIsOne extends Ringwyrm {
  @Move({ type: 'Dragon', category: 'Special', power: 60, accuracy: 100 })
  allIsOne(): void {
    if (!this.strike().landed || this.foe.hpFraction <= this.hpFraction || !this.once('All Is One')) return;
    const share = (this.hpFraction + this.foe.hpFraction) / 2;
    this.setHp(this.maxHp * share);
    this.foe.setHp(this.foe.maxHp * share);
  }
}
