@Increment({ name: 'Magnet', effect: 'Picks up the gems beside it at the end of each turn.' })
class Magnet extends Walker {
  override onTurnEnd(action: string): void {
    super.onTurnEnd(action);
    for (const tile of this.around(1)) if (tile.thing === 'gem') this.collect(tile);
  }
}
