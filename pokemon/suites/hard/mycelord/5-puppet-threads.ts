@Increment({
  name: 'Puppet Threads',
  effect: "Each spore weakens the foe's hits by 5%. At 4 spores, its status moves are blocked.",
})
class PuppetThreads extends Mycelord {
  override getDamageTaken(hit: Hit): number {
    return super.getDamageTaken(hit) * (1 - this.spores / 20);
  }

  override blocksMove(move: Move): boolean {
    return super.blocksMove(move) || (this.spores === 4 && !move.isAttack);
  }
}
