@Increment({ name: 'Moonlight', effect: 'Heals half of its HP: 2/3 in sun, and 1/4 in other weather.' })
class Moonlight extends Umbreon {
  @Move({ type: 'Fairy', category: 'Status', tags: ['heal'] })
  moonlight(): void {
    const { weather } = this.field;
    if (weather === undefined) this.heal(this.maxHp / 2);
    else if (weather === 'sun') this.heal((this.maxHp * 2) / 3);
    else this.heal(this.maxHp / 4);
  }
}
