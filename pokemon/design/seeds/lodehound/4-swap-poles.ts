@Increment({
  name: 'Swap Poles',
  effect:
    "Swaps its Attack, Defense, Special Attack, Special Defense and Speed stages with the foe's, and then lowers the foe's Speed by one stage.",
})
class SwapPoles extends Lodehound {
  @Move({ type: 'Electric', category: 'Status', accuracy: 100 })
  swapPoles(): void {
    if (!this.strike().landed) return;
    for (const stat of STATS) {
      const own = this.stageOf(stat);
      this.setStage(stat, this.foe.stageOf(stat));
      this.foe.setStage(stat, own);
    }
    this.foe.boost('speed', -1);
  }
}
