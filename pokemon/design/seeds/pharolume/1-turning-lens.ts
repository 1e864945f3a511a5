@Increment({
  name: 'Turning Lens',
  effect: 'On every third turn (3, 6, 9 and so on), its special moves have 1.5 times their power and never miss.',
})
class TurningLens extends Pharolume {
  private isInBeam(move: Move): boolean {
    return move.category === 'Special' && this.field.turn > 0 && this.field.turn % 3 === 0;
  }

  override getPower(move: Move): number {
    return super.getPower(move) * (this.isInBeam(move) ? 1.5 : 1);
  }

  override getAccuracy(move: Move): number {
    return this.isInBeam(move) ? Infinity : super.getAccuracy(move);
  }
}
