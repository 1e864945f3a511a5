@Increment({ name: 'Arc Lamp', effect: 'Has a 20% chance to paralyse the foe.' })
class ArcLamp extends Pharolume {
  @Move({ type: 'Electric', category: 'Special', power: 100, accuracy: 75 })
  arcLamp(): void {
    if (this.strike().landed) this.secondary(0.2, () => this.foe.inflict('paralysis'));
  }
}
