@Increment({
  name: 'Circuit Breaker',
  effect: 'It spends 2 charge to throw off a status from the foe, and paralyses the foe.',
})
class CircuitBreaker extends Dynamole {
  override onStatusGained(status: Ailment, byFoe: boolean): void {
    super.onStatusGained(status, byFoe);
    if (!byFoe || status === 'confusion' || status === 'flinch' || this.charge < 2) return;
    this.charge -= 2;
    this.cure();
    this.foe.inflict('paralysis');
  }
}
