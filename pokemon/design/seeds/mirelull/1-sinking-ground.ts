@Increment({
  name: 'Sinking Ground',
  effect:
    'After each attack that a grounded foe uses, the foe gains 1 depth, up to 4; after each status move it loses 1. The foe has 15% less Speed for each depth.',
})
class SinkingGround extends Mirelull {
  override onFoeAfterMove(move: Move): void {
    super.onFoeAfterMove(move);
    if (!move.isAttack) this.foe.unmark('Depth', 1);
    else if (this.foe.grounded)
      this.foe.mark('Depth', {
        maxStacks: 4,
        hooks: {
          getStat: (value, stat, holder) => (stat === 'speed' ? value * (1 - 0.15 * holder.stacksOf('Depth')) : value),
        },
      });
  }
}
