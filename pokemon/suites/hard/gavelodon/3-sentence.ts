@Increment({
  name: 'Sentence',
  effect: 'Deals a fixed 40 for each offence and clears them. From 3 offences, the foe loses its next action.',
})
class Sentence extends Gavelodon {
  @Move({ type: 'Steel', category: 'Physical', accuracy: Infinity, priority: -1, tags: ['contact'] })
  sentence(): void {
    const offences = this.offences;
    if (offences === 0) {
      this.failMove();
      return;
    }
    if (!this.strike({ damage: 40 * offences }).landed) return;
    if (offences >= 3) this.foe.skipTurn();
    this.offences = 0;
  }
}
