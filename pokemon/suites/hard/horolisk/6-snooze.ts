@Increment({
  name: 'Snooze',
  effect: "Rings a hanging Alarm Bell early for 1/8 of the foe's max HP, and puts the foe to sleep.",
})
class Snooze extends Horolisk {
  @Move({ type: 'Psychic', category: 'Special', power: 55, accuracy: 95 })
  snooze(): void {
    const sheltered = this.foe.decoyHp > 0;
    if (!this.strike().landed || sheltered || !this.foe.unmark('Alarm Bell')) return;
    this.foe.damage(this.foe.maxHp / 8);
    this.foe.inflict('sleep', 1);
  }
}
