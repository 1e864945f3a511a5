@Increment({
  name: 'Tempered Case',
  effect: 'On becoming an adult it is cured, and gains a stage for each hit that it took as a pupa.',
})
class TemperedCase extends Chrysalith {
  private physicalKnocks = 0;
  private specialKnocks = 0;

  override onStruck(hit: Hit): void {
    super.onStruck(hit);
    if (this.form() !== 'pupa') return;
    if (hit.move.category === 'Physical') this.physicalKnocks++;
    else if (hit.move.category === 'Special') this.specialKnocks++;
  }

  override onTurnEnd(): void {
    const before = this.form();
    super.onTurnEnd();
    if (before === 'adult' || this.form() !== 'adult') return;
    this.cure();
    this.boost('attack', Math.min(3, this.physicalKnocks));
    this.boost('specialAttack', Math.min(3, this.specialKnocks));
  }
}
