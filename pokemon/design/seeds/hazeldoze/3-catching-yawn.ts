@Increment({
  name: 'Catching Yawn',
  effect: 'Can be used in its sleep, and then has 90 power and a 30% chance to put the foe to sleep.',
})
class CatchingYawn extends Hazeldoze {
  @Move({ type: 'Fairy', category: 'Special', power: 55, accuracy: 100, tags: ['sound', 'asleep'] })
  catchingYawn(): void {
    const asleep = this.hasStatus('sleep');
    if (this.strike({ power: asleep ? 90 : 55 }).landed && asleep) this.secondary(0.3, () => this.foe.inflict('sleep'));
  }
}
