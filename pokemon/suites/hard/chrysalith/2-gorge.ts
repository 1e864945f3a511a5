@Increment({
  name: 'Gorge',
  effect: "A larva's bite drains all the damage and adds growth. Later it drains a quarter.",
})
class Gorge extends Chrysalith {
  @Move({ type: 'Bug', category: 'Physical', power: 60, accuracy: 100, tags: ['contact', 'bite'] })
  gorge(): void {
    const { landed, damage } = this.strike();
    if (!landed) return;
    if (this.form() === 'larva') {
      this.drain(damage);
      this.growth++;
    } else this.drain(damage / 4);
  }
}
