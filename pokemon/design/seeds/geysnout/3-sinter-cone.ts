@Increment({
  name: 'Sinter Cone',
  effect:
    "For 5 turns, counting this one, physical hits deal 1/3 less damage to it, and the added effects of the foe's moves do not touch it.",
})
class SinterCone extends Geysnout {
  @Move({ type: 'Rock', category: 'Status' })
  sinterCone(): void {
    this.mark('Sinter Cone', {
      turns: 5,
      tags: ['screen'],
      hooks: {
        getDamageTaken: (damage, hit) => (hit.move.category === 'Physical' ? (damage * 2) / 3 : damage),
        acceptsSecondary: () => false,
      },
    });
  }
}
