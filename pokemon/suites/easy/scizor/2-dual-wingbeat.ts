@Increment({ name: 'Dual Wingbeat', effect: 'Hits twice.' })
class DualWingbeat extends Scizor {
  @Move({ type: 'Flying', category: 'Physical', power: 40, accuracy: 90, strikes: 2, tags: ['contact'] })
  dualWingbeat(): void {
    this.strike();
  }
}
