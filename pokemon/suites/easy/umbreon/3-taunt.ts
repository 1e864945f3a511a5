@Increment({ name: 'Taunt', effect: 'For 3 turns, the foe cannot use status moves.' })
class Taunt extends Umbreon {
  @Move({ type: 'Dark', category: 'Status' })
  taunt(): void {
    if (!this.strike().landed) return;
    if (this.foe.hasMark('Taunt')) {
      this.failMove();
      return;
    }
    this.foe.mark('Taunt', { turns: 3, hooks: { allowsMove: (allowed, move) => allowed && move.isAttack } });
  }
}
