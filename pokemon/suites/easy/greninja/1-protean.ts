@Increment({ name: 'Protean', effect: 'Takes on the type of each move that it is about to use.' })
class Protean extends Greninja {
  override onBeforeMove(move: Move): void {
    super.onBeforeMove(move);
    this.setTypes([move.type]);
  }
}
