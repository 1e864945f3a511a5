@Increment({
  name: 'Ring of Horns',
  effect:
    "Blocks the foe's attacks this turn. A foe whose contact move is blocked has its Attack lowered by one stage. Fails if its last move was also Ring of Horns.",
})
class RingOfHorns extends Qiviox {
  @Move({ name: 'Ring of Horns', type: 'Fighting', category: 'Status', priority: 4 })
  ringOfHorns(): void {
    if (this.history.lastMove?.name === 'Ring of Horns') {
      this.failMove();
      return;
    }
    this.mark('Ring of Horns', {
      turns: 1,
      tags: ['guard'],
      hooks: {
        blocksMove: (blocked, move) => blocked || move.isAttack,
        onBlock: (move) => {
          if (move.has('contact')) this.foe.boost('attack', -1);
        },
      },
    });
  }
}
