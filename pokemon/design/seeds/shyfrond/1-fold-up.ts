@Increment({
  name: 'Fold Up',
  effect:
    'After a hit, it is folded until the end of the next turn; a hit while it is folded does not lengthen that. While folded, it takes 30% less damage from hits and deals 20% less.',
})
class FoldUp extends Shyfrond {
  override onStruck(hit: Hit): void {
    super.onStruck(hit);
    if (this.hasMark('Folded')) return;
    this.mark('Folded', {
      turns: 2,
      hooks: { getDamageTaken: (damage) => damage * 0.7, getDamageDealt: (damage) => damage * 0.8 },
    });
  }
}
