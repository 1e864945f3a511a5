@Increment({
  name: 'Thorn Larder',
  effect:
    'It stores 1/4 of the damage of each hit that it deals. At the end of a turn in which it is below half of its max HP, it heals by all that it has stored, and empties the store.',
})
class ThornLarder extends Larderbill {
  private larder = 0;

  override onHit(hit: Hit): void {
    super.onHit(hit);
    this.larder += hit.damage / 4;
  }

  override onTurnEnd(): void {
    super.onTurnEnd();
    if (this.hpFraction >= 0.5 || this.larder === 0) return;
    this.heal(this.larder);
    this.larder = 0;
  }
}
