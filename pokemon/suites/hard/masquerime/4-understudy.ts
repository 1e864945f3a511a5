@Increment({
  name: 'Understudy',
  effect: "Pays 1/5 of its max HP for a decoy with 1/3. When that breaks, the foe's Attack and Special Attack fall.",
})
class Understudy extends Masquerime {
  @Move({ type: 'Ghost', category: 'Status' })
  understudy(): void {
    if (this.decoyHp > 0 || this.mask() === 'sorrow') {
      this.failMove();
      return;
    }
    this.setHp(this.hp - Math.floor(this.maxHp / 5));
    this.mark('Understudy', {
      hp: Math.floor(this.maxHp / 3),
      tags: ['decoy'],
      onEnd: () => {
        this.foe.boost('attack', -1);
        this.foe.boost('specialAttack', -1);
      },
    });
  }
}
