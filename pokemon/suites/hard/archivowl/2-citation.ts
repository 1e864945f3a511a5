@Increment({
  name: 'Citation',
  effect: 'Strikes with the type most recently added to its file, and with 15 more power for each filed type.',
})
class Citation extends Archivowl {
  override getMoveType(move: Move): TypeName {
    const type = super.getMoveType(move);
    return move.name === 'Citation' ? (this.filed[this.filed.length - 1] ?? type) : type;
  }

  @Move({ type: 'Normal', category: 'Special', power: 50, accuracy: 100 })
  citation(): void {
    this.strike({ power: 50 + 15 * this.filed.length });
  }
}
