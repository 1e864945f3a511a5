@Increment({ name: 'Swim', effect: 'Water does no harm, and takes at most 1 stamina to enter.' })
class Swim extends Walker {
  override getStepCost(tile: Tile, gait: Gait): number {
    const cost = super.getStepCost(tile, gait);
    return tile.terrain === 'water' && gait !== 'fly' ? Math.min(1, cost) : cost;
  }

  override getHarm(amount: number, cause: Cause): number {
    return cause === 'water' ? 0 : super.getHarm(amount, cause);
  }
}
