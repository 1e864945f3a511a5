@Increment({
  name: 'Bankruptcy',
  effect: 'Once a battle, a debt payment that would knock it out is cancelled with all debt, at a price in stats.',
})
class Bankruptcy extends Usurat {
  override onTurnEnd(): void {
    if (Math.ceil(this.debt / 2) >= this.hp && this.once('Bankruptcy')) {
      this.debt = 0;
      for (const stage of [...STATS, 'accuracy', 'evasion', 'critical'] as const) {
        if (this.stageOf(stage) > 0) this.setStage(stage, 0);
      }
      this.boost('attack', -1);
    }
    super.onTurnEnd();
  }
}
