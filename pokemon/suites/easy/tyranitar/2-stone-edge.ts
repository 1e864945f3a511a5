@Increment({ name: 'Stone Edge', effect: 'Has a high critical-hit ratio.' })
class StoneEdge extends Tyranitar {
  @Move({ type: 'Rock', category: 'Physical', power: 100, accuracy: 80, critical: 1 })
  stoneEdge(): void {
    this.strike();
  }
}
