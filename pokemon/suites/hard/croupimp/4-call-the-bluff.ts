@Increment({
  name: 'Call the Bluff',
  effect: 'Bets that the foe is about to use a status move: it flinches if so, and Croupimp pays if not.',
})
class CallTheBluff extends Croupimp {
  @Move({ name: 'Call the Bluff', type: 'Fairy', category: 'Status', accuracy: Infinity, priority: 3 })
  callTheBluff(): void {
    if (!this.strike().landed) return;
    if (this.foe.history.pendingMove?.category === 'Status') {
      this.foe.inflict('flinch');
      this.run = Math.min(4, this.run + 2);
    } else this.boost('defense', -1);
  }
}
