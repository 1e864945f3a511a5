@Increment({ name: 'Storm Footing', effect: 'While there is any weather, its Special Defense is 1.3 times as high.' })
class StormFooting extends Pharolume {
  override getStat(stat: Stat): number {
    return super.getStat(stat) * (stat === 'specialDefense' && this.field.weather ? 1.3 : 1);
  }
}
