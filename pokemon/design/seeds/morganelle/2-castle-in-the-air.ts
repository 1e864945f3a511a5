@Increment({
  name: 'Castle in the Air',
  effect:
    'Pays 1/5 of its max HP for a decoy with as much HP. When the decoy is broken or removed, the foe becomes confused. Fails if it has a decoy, or no more HP than the price.',
})
class CastleInTheAir extends Morganelle {
  @Move({ name: 'Castle in the Air', type: 'Psychic', category: 'Status' })
  castleInTheAir(): void {
    const price = Math.floor(this.maxHp / 5);
    if (this.decoyHp > 0 || this.hp <= price) {
      this.failMove();
      return;
    }
    this.setHp(this.hp - price);
    this.mark('Castle in the Air', { hp: price, tags: ['decoy'], onEnd: () => this.foe.inflict('confusion') });
  }
}
