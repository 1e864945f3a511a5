@Increment({ name: 'Gold Fever', effect: 'Digs twice as much gold.' })
class GoldFever extends Robot {
  override getYield(ore: Ore): number {
    return super.getYield(ore) * (ore.kind === 'gold' ? 2 : 1);
  }
}
