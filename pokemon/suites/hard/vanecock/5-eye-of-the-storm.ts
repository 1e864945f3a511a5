@Increment({
  name: 'Eye of the Storm',
  effect: "Strikes in the weather and then clears it, leaving the foe with that weather's ailment.",
})
class EyeOfTheStorm extends Vanecock {
  @Move({ name: 'Eye of the Storm', type: 'Flying', category: 'Special', power: 80, accuracy: 90 })
  eyeOfTheStorm(): void {
    const { weather } = this.field;
    if (!weather) {
      this.failMove();
      return;
    }
    if (!this.strike().landed) return;
    this.secondary(1, () => {
      if (weather === 'rain') this.foe.boost('speed', -2);
      else if (weather === 'sun') this.foe.inflict('burn');
      else if (weather === 'sand') this.foe.boost('accuracy', -1);
      else this.foe.boost('specialDefense', -2);
    });
    this.field.setWeather(undefined);
  }
}
