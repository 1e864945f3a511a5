@Increment({ name: 'Rain Dish', effect: 'Heals 1/16 of its HP each turn in rain.' })
class RainDish extends Blastoise {
  override onTurnEnd(): void {
    super.onTurnEnd();
    if (this.field.weather === 'rain') this.heal(this.maxHp / 16);
  }
}
