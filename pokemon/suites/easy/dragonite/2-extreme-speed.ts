@Increment({ name: 'Extreme Speed', effect: 'Strikes with +2 priority.' })
class ExtremeSpeed extends Dragonite {
  @Move({ type: 'Normal', category: 'Physical', power: 80, priority: 2, tags: ['contact'] })
  extremeSpeed(): void {
    this.strike();
  }
}
