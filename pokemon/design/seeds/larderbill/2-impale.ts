@Increment({
  name: 'Impale',
  effect:
    'If it lands, the foe is pinned for 3 turns, counting this one, and takes indirect damage of 1/16 of its max HP at the end of each.',
})
class Impale extends Larderbill {
  @Move({ type: 'Dark', category: 'Physical', power: 65, accuracy: 95, tags: ['contact'] })
  impale(): void {
    if (!this.strike().landed) return;
    this.foe.mark('Pinned', {
      turns: 3,
      tags: ['trap'],
      hooks: {
        onTurnEnd: (holder) => {
          holder.damage(holder.maxHp / 16);
        },
      },
    });
  }
}
