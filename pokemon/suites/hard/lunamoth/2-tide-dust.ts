@Increment({ name: 'Tide Dust', effect: 'A powder attack whose effect follows the moon.' })
class TideDust extends Lunamoth {
  @Move({ type: 'Fairy', category: 'Special', power: 60, accuracy: 100, tags: ['powder'] })
  tideDust(): void {
    const { landed, damage } = this.strike();
    if (!landed) return;
    if (this.phase === 'waxing') this.secondary(1, () => this.boost('specialAttack', 1));
    else if (this.phase === 'full') this.drain(damage / 2);
    else if (this.phase === 'waning') this.secondary(1, () => this.foe.boost('specialAttack', -1));
    else this.secondary(0.3, () => this.foe.inflict('sleep'));
  }
}
