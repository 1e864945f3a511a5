@Increment({
  name: 'Hair Trigger',
  effect: 'After a super-effective move hits it, the weather moves on by itself, at most once a turn.',
})
class HairTrigger extends Vanecock {
  private spunOn = 0;

  override onStruck(hit: Hit): void {
    super.onStruck(hit);
    if (hit.effectiveness <= 1 || this.hp === 0 || this.spunOn === this.field.turn) return;
    this.spunOn = this.field.turn;
    const next = { rain: 'sun', sun: 'sand', sand: 'snow', snow: 'rain' } as const;
    this.field.setWeather(next[this.field.weather ?? 'snow'], 2);
  }
}
