@Increment({ name: 'On the Hour', effect: 'Every third turn, its attacks have +1 priority and never miss.' })
class OnTheHour extends Horolisk {
  private chimes(move: Move): boolean {
    return move.isAttack && this.field.turn % 3 === 0;
  }

  override getPriority(move: Move): number {
    return super.getPriority(move) + (this.chimes(move) ? 1 : 0);
  }

  override getAccuracy(move: Move): number {
    return this.chimes(move) ? Infinity : super.getAccuracy(move);
  }
}
