@Increment({ name: 'Rasp', effect: 'Heals it by half of the damage dealt, or by all of it if the foe is slimed.' })
class Rasp extends Slimeknot {
  @Move({ type: 'Dark', category: 'Physical', power: 70, accuracy: 100, tags: ['contact', 'bite'] })
  rasp(): void {
    const { landed, damage } = this.strike();
    if (landed) this.drain(this.foe.hasMark('Slimed') ? damage : damage / 2);
  }
}
