@Increment({ name: 'Hex', effect: 'Has double power against a foe with a status.' })
class Hex extends Gengar {
  @Move({ type: 'Ghost', category: 'Special', power: 65 })
  hex(): void {
    this.strike();
  }

  override getPower(move: Move): number {
    return super.getPower(move) * (move.name === 'Hex' && this.foe.hasStatus() ? 2 : 1);
  }
}
