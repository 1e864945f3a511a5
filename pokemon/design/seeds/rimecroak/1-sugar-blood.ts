@Increment({
  name: 'Sugar Blood',
  effect: 'Ice attacks do not affect it: it blocks them, and heals 1/6 of its max HP instead.',
})
class SugarBlood extends Rimecroak {
  override blocksMove(move: Move): boolean {
    return super.blocksMove(move) || (move.isAttack && move.type === 'Ice');
  }

  override onBlock(move: Move): void {
    super.onBlock(move);
    if (move.isAttack && move.type === 'Ice') this.heal(this.maxHp / 6);
  }
}
