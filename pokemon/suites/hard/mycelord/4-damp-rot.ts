@Increment({
  name: 'Damp Rot',
  effect: "Spores multiply in rain or grassy terrain, and the foe's Fire moves burn them off.",
})
class DampRot extends Mycelord {
  override onTurnEnd(): void {
    super.onTurnEnd();
    const damp = this.field.weather === 'rain' || this.field.terrain === 'grassy';
    if (damp && this.spores > 0) this.spores = Math.min(4, this.spores + 1);
  }

  override onFoeAfterMove(move: Move): void {
    super.onFoeAfterMove(move);
    if (move.type === 'Fire') this.spores = Math.max(0, this.spores - 2);
  }
}
