@Increment({
  name: 'Endless Round',
  effect: 'While it has half of its max HP or less, a move of another category than its last move has 1 more priority.',
})
class EndlessRound extends Ringwyrm {
  override getPriority(move: Move): number {
    const { lastMove } = this.history;
    const turned = lastMove !== undefined && lastMove.category !== move.category;
    return super.getPriority(move) + (turned && this.hpFraction <= 0.5 ? 1 : 0);
  }
}
