@Increment({
  name: 'Set the Pattern',
  effect:
    'For 3 turns, counting this one, the foe cannot use the last move that it used. Fails if the foe has used no move.',
})
class SetThePattern extends Weftling {
  @Move({ name: 'Set the Pattern', type: 'Steel', category: 'Status', accuracy: 100 })
  setThePattern(): void {
    const { lastMove } = this.foe.history;
    if (!lastMove) {
      this.failMove();
      return;
    }
    if (!this.strike().landed) return;
    this.foe.mark('Set Pattern', {
      turns: 3,
      hooks: { allowsMove: (allowed, move) => allowed && move.name !== lastMove.name },
    });
  }
}
