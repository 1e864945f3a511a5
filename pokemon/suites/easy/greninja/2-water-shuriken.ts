@Increment({ name: 'Water Shuriken', effect: 'Hits 2 to 5 times, with +1 priority.' })
class WaterShuriken extends Greninja {
  @Move({ type: 'Water', category: 'Special', power: 15, priority: 1, strikes: [2, 5] })
  waterShuriken(): void {
    this.strike();
  }
}
