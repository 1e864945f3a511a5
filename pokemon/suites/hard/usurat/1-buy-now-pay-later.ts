@Increment({
  name: 'Buy Now Pay Later',
  effect: 'Hits deal half damage. The HP lost is owed again, and half of the debt is paid each turn.',
})
class BuyNowPayLater extends Usurat {
  private debt = 0;

  override getDamageTaken(hit: Hit): number {
    return super.getDamageTaken(hit) / 2;
  }

  override onStruck(hit: Hit): void {
    super.onStruck(hit);
    this.debt += hit.damage;
  }

  override onTurnEnd(): void {
    super.onTurnEnd();
    const payment = Math.ceil(this.debt / 2);
    this.debt -= payment;
    this.setHp(this.hp - payment);
  }
}
