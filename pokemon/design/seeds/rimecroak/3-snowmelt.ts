@Increment({
  name: 'Snowmelt',
  effect: 'In snow it has 105 power, and if it lands the snow turns to rain for 5 turns.',
})
class Snowmelt extends Rimecroak {
  @Move({ type: 'Water', category: 'Special', power: 70, accuracy: 100, tags: ['thaw'] })
  snowmelt(): void {
    const snowing = this.field.weather === 'snow';
    if (this.strike({ power: snowing ? 105 : 70 }).landed && snowing) this.field.setWeather('rain', 5);
  }
}
