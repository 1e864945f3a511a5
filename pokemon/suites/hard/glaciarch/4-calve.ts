@Increment({ name: 'Calve', effect: 'Hurls all its plates, one hit each. It gains a Speed stage for each.' })
class Calve extends Glaciarch {
  override allowsMove(move: Move): boolean {
    return super.allowsMove(move) && (move.name !== 'Calve' || this.plates > 0);
  }

  override getAttack(move: Move): number {
    return move.name === 'Calve' ? this.stat('defense') : super.getAttack(move);
  }

  @Move({ type: 'Ice', category: 'Physical', power: 50, accuracy: 90 })
  calve(): void {
    const thrown = this.plates;
    this.strike({ strikes: thrown });
    this.plates = 0;
    this.boost('speed', thrown);
  }
}
