@Increment({
  name: 'Beak Flurry',
  effect: 'Hits twice, three times in high stance, or once and critically in low stance.',
})
class BeakFlurry extends Duelheron {
  @Move({ type: 'Flying', category: 'Physical', power: 25, accuracy: 95, strikes: 2, tags: ['contact'] })
  beakFlurry(): void {
    if (this.stance === 'low') this.strike({ strikes: 1, power: 50, critical: 3 });
    else this.strike({ strikes: this.stance === 'high' ? 3 : 2 });
  }
}
