@Increment({ name: 'Shush', effect: 'For 3 turns, the foe cannot use attacks of a type on file.' })
class Shush extends Archivowl {
  @Move({ type: 'Psychic', category: 'Status', accuracy: 100, tags: ['sound'] })
  shush(): void {
    if (!this.strike().landed) return;
    this.foe.mark('Shush', {
      turns: 3,
      hooks: { allowsMove: (allowed, move) => allowed && !(move.isAttack && this.filed.includes(move.type)) },
    });
  }
}
