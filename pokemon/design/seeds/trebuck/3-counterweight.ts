@Increment({
  name: 'Counterweight',
  effect: 'On the first turn it winds up and raises its Defense by one stage. On the second turn it strikes.',
})
class Counterweight extends Trebuck {
  @Move({ type: 'Rock', category: 'Physical', power: 150, accuracy: 70 })
  counterweight(): void {
    if (this.lockMove(2) === 1) {
      this.boost('defense', 1);
      return;
    }
    this.strike();
  }
}
