@Increment({
  name: 'Swallow the Tail',
  effect:
    'Pays 1/4 of its max HP to raise its Attack and Special Attack by one stage. At the end of this turn and the next three, it heals 1/16 of its max HP. Fails if it has no more HP than the price.',
})
class SwallowTheTail extends Ringwyrm {
  @Move({ name: 'Swallow the Tail', type: 'Dragon', category: 'Status' })
  swallowTheTail(): void {
    const price = Math.floor(this.maxHp / 4);
    if (this.hp <= price) {
      this.failMove();
      return;
    }
    this.setHp(this.hp - price);
    this.boost('attack', 1);
    this.boost('specialAttack', 1);
    this.mark('Regrowth', {
      turns: 4,
      hooks: {
        onTurnEnd: () => {
          this.heal(this.maxHp / 16);
        },
      },
    });
  }
}
