@Increment({
  name: 'Ace Up the Sleeve',
  effect: 'Once a battle, a streak of 2 or more survives a failed attack, and the next attack is a sure critical hit.',
})
class AceUpTheSleeve extends Croupimp {
  private aceReady = false;

  override onAfterMove(move: Move): void {
    const before = this.run;
    super.onAfterMove(move);
    if (!move.isAttack) return;
    this.aceReady = before >= 2 && this.run === 0 && this.once('Ace Up the Sleeve');
    if (this.aceReady) this.run = before;
  }

  override getAccuracy(move: Move): number {
    return this.aceReady && move.isAttack ? Infinity : super.getAccuracy(move);
  }

  override getCriticalStage(move: Move): number {
    return this.aceReady ? 3 : super.getCriticalStage(move);
  }
}
