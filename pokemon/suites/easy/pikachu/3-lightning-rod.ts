@Increment({ name: 'Lightning Rod', effect: 'Blocks Electric moves, and gains a stage of Special Attack from each.' })
class LightningRod extends Pikachu {
  override blocksMove(move: Move): boolean {
    return super.blocksMove(move) || move.type === 'Electric';
  }

  override onBlock(move: Move): void {
    super.onBlock(move);
    if (move.type === 'Electric') this.boost('specialAttack', 1);
  }
}
