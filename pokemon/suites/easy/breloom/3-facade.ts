@Increment({
  name: 'Facade',
  effect: 'Has double power while the user is burned, poisoned or paralyzed. A burn does not weaken it.',
})
class Facade extends Breloom {
  @Move({ type: 'Normal', category: 'Physical', power: 70, tags: ['contact'] })
  facade(): void {
    this.strike();
  }

  override getPower(move: Move): number {
    const ailing = this.hasStatus('burn') || this.hasStatus('poison') || this.hasStatus('paralysis');
    return super.getPower(move) * (move.name === 'Facade' && ailing ? 2 : 1);
  }

  override getBurnFactor(move: Move): number {
    return move.name === 'Facade' ? 1 : super.getBurnFactor(move);
  }
}
