@Increment({ name: 'Solar Beam', effect: 'Charges for a turn and then fires. In sun it fires at once.' })
class SolarBeam extends Charizard {
  @Move({ type: 'Grass', category: 'Special', power: 120 })
  solarBeam(): void {
    if (this.field.weather !== 'sun' && this.lockMove(2) === 1) return;
    this.strike();
  }
}
