@Increment({
  name: 'Blowout',
  effect: 'If it lands, it has a 30% chance to burn the foe, and the user loses its next action.',
})
class Blowout extends Geysnout {
  @Move({ type: 'Water', category: 'Special', power: 140, accuracy: 90 })
  blowout(): void {
    if (!this.strike().landed) return;
    this.secondary(0.3, () => this.foe.inflict('burn'));
    this.skipTurn();
  }
}
