@Increment({
  name: 'Pulse Spray',
  effect: 'Hits 2 times, and once more for each reagent. Afterwards all reagent is spent, even if it missed.',
})
class PulseSpray extends Bombardine {
  @Move({ type: 'Fire', category: 'Special', power: 20, accuracy: 95, tags: ['pulse'] })
  pulseSpray(): void {
    this.strike({ strikes: 2 + this.reagent });
    this.reagent = 0;
  }
}
