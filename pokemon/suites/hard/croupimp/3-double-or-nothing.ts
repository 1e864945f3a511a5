@Increment({
  name: 'Double or Nothing',
  effect: 'A 40% chance of 140 power. Otherwise 40 power with recoil, and the next use is likelier to win.',
})
class DoubleOrNothing extends Croupimp {
  private lostBets = 0;

  @Move({ name: 'Double or Nothing', type: 'Dark', category: 'Physical', power: 40, accuracy: 100, tags: ['contact'] })
  doubleOrNothing(): void {
    const won = this.chance((4 + 3 * this.lostBets) / 10);
    this.lostBets = won ? 0 : this.lostBets + 1;
    const { landed, damage } = this.strike({ power: won ? 140 : 40 });
    if (landed && !won) this.recoil(damage / 2);
  }
}
