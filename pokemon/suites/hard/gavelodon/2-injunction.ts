@Increment({
  name: 'Injunction',
  effect: 'For 3 turns, using its last move again costs the foe 1/8 of its max HP and is an offence.',
})
class Injunction extends Gavelodon {
  @Move({ type: 'Steel', category: 'Status', accuracy: 100 })
  injunction(): void {
    const banned = this.foe.history.lastMove?.name;
    if (!banned) {
      this.failMove();
      return;
    }
    if (!this.strike().landed) return;
    this.foe.mark('Injunction', {
      turns: 3,
      hooks: {
        onAfterMove: (move, holder) => {
          if (move.name !== banned) return;
          holder.damage(holder.maxHp / 8);
          this.bookOffence();
        },
      },
    });
  }
}
