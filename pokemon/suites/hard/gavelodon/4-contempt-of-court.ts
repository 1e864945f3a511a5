@Increment({ name: 'Contempt of Court', effect: "The foe's priority attacks are offences too, and deal half damage." })
class ContemptOfCourt extends Gavelodon {
  override onFoeBeforeMove(move: Move): void {
    super.onFoeBeforeMove(move);
    if (move.isAttack && move.priority > 0) this.bookOffence();
  }

  override getDamageTaken(hit: Hit): number {
    return super.getDamageTaken(hit) * (hit.move.priority > 0 ? 0.5 : 1);
  }
}
