@Increment({
  name: 'Rising Tide',
  effect: 'Has 25 more power for each depth of the foe. If it lands, the foe loses all depth.',
})
class RisingTide extends Mirelull {
  @Move({ type: 'Water', category: 'Special', power: 50, accuracy: 100 })
  risingTide(): void {
    if (this.strike({ power: 50 + 25 * this.foe.stacksOf('Depth') }).landed) this.foe.unmark('Depth');
  }
}
