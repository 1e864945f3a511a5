@Increment({
  name: 'Eclipse',
  effect: 'Only at full moon: a strong attack that lowers accuracy and makes the moon new.',
})
class Eclipse extends Lunamoth {
  override allowsMove(move: Move): boolean {
    return super.allowsMove(move) && (move.name !== 'Eclipse' || this.phase === 'full');
  }

  @Move({ type: 'Dark', category: 'Special', power: 100, accuracy: 90 })
  eclipse(): void {
    if (this.strike().landed) this.secondary(1, () => this.foe.boost('accuracy', -1));
    this.phase = 'new';
  }
}
