@Increment({
  name: 'Hot Streak',
  effect: 'Each attack in a row that works adds 20% power and takes 5 accuracy, up to 4 times.',
})
class HotStreak extends Croupimp {
  private run = 0;

  override onAfterMove(move: Move): void {
    super.onAfterMove(move);
    if (move.isAttack) this.run = this.history.lastMoveFailed ? 0 : Math.min(4, this.run + 1);
  }

  override getPower(move: Move): number {
    return super.getPower(move) * (1 + this.run / 5);
  }

  override getAccuracy(move: Move): number {
    return super.getAccuracy(move) - (move.isAttack ? 5 * this.run : 0);
  }
}
