@Increment({
  name: 'Vent',
  effect: 'Has 20 more power for each heat. If it lands, it may burn, 15% for each heat, and halves the heat.',
  replaces: ['Vent'],
})
class Vent extends Kilnback {
  @Move({ type: 'Fire', category: 'Special', power: 40, accuracy: 100 })
  vent(): void {
    if (!this.strike({ power: 40 + 20 * this.heat }).landed) return;
    this.secondary(0.15 * this.heat, () => this.foe.inflict('burn'));
    this.heat = Math.floor(this.heat / 2);
  }
}
