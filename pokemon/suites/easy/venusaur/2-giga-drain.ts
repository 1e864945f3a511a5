@Increment({ name: 'Giga Drain', effect: 'Drains half of the damage dealt.' })
class GigaDrain extends Venusaur {
  @Move({ type: 'Grass', category: 'Special', power: 75 })
  gigaDrain(): void {
    const { landed, damage } = this.strike();
    if (landed) this.drain(damage / 2);
  }
}
