@Increment({ name: 'Vent', effect: 'Has 20 more power for each heat, and spends all heat if it lands.' })
class Vent extends Kilnback {
  @Move({ type: 'Fire', category: 'Special', power: 40, accuracy: 100 })
  vent(): void {
    if (this.strike({ power: 40 + 20 * this.heat }).landed) this.heat = 0;
  }
}
