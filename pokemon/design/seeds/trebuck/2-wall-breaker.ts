@Increment({
  name: 'Wall Breaker',
  effect: "Its Rock moves pass the foe's screens and guards, and ignore the foe's Defense stage.",
})
class WallBreaker extends Trebuck {
  override bypassesMark(move: Move, mark: Mark): boolean {
    return super.bypassesMark(move, mark) || (move.type === 'Rock' && (mark.has('screen') || mark.has('guard')));
  }

  override ignoresFoeStage(stage: Stage, move: Move): boolean {
    return super.ignoresFoeStage(stage, move) || (stage === 'defense' && move.type === 'Rock');
  }
}
