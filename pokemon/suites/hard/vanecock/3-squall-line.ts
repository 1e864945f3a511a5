@Increment({
  name: 'Squall Line',
  effect: "Has 20 more power for each kind of weather seen this battle, and takes the weather's type.",
})
class SquallLine extends Vanecock {
  private seen: Weather[] = [];

  override onFieldChanged(): void {
    super.onFieldChanged();
    const { weather } = this.field;
    if (weather && !this.seen.includes(weather)) this.seen.push(weather);
  }

  override getMoveType(move: Move): TypeName {
    const type = super.getMoveType(move);
    return move.name === 'Squall Line' ? (this.weatherType() ?? type) : type;
  }

  @Move({ type: 'Flying', category: 'Special', power: 50, accuracy: 100, tags: ['wind'] })
  squallLine(): void {
    this.strike({ power: 50 + 20 * this.seen.length });
  }
}
