@Increment({ name: 'Marvel Scale', effect: 'Has 1.5 times its Defense while it has a status.' })
class MarvelScale extends Milotic {
  override getStat(stat: Stat): number {
    return super.getStat(stat) * (stat === 'defense' && this.hasStatus() ? 1.5 : 1);
  }
}
