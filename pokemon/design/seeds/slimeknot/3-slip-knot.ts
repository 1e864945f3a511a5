@Increment({
  name: 'Slip Knot',
  effect:
    'Cures its status condition and its confusion, resets its lowered Attack, Defense, Special Attack, Special Defense and Speed stages to 0, and heals 1/8 of its max HP.',
})
class SlipKnot extends Slimeknot {
  @Move({ type: 'Water', category: 'Status' })
  slipKnot(): void {
    this.cure();
    this.cure('confusion');
    for (const stat of STATS) {
      if (this.stageOf(stat) < 0) this.setStage(stat, 0);
    }
    this.heal(this.maxHp / 8);
  }
}
