@Increment({ name: 'Synchronize', effect: 'Passes a burn, poison or paralysis back to the foe that caused it.' })
class Synchronize extends Umbreon {
  override onStatusGained(status: Ailment, byFoe: boolean): void {
    super.onStatusGained(status, byFoe);
    if (byFoe && ['burn', 'poison', 'toxic', 'paralysis'].includes(status)) this.foe.inflict(status);
  }
}
