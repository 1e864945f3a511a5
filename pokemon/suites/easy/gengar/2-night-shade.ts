@Increment({ name: 'Night Shade', effect: 'Deals a fixed 100 damage.' })
class NightShade extends Gengar {
  @Move({ type: 'Ghost', category: 'Special' })
  nightShade(): void {
    this.strike({ damage: 100 });
  }
}
