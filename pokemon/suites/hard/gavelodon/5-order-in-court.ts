@Increment({ name: 'Order in Court', effect: "For 4 turns, neither side's stages can rise, and no one can heal." })
class OrderInCourt extends Gavelodon {
  @Move({ name: 'Order in Court', type: 'Normal', category: 'Status' })
  orderInCourt(): void {
    if (this.field.hasMark('Order in Court')) {
      this.failMove();
      return;
    }
    this.field.mark('Order in Court', {
      turns: 4,
      hooks: { getStageChange: (delta) => Math.min(delta, 0), getHealing: () => 0 },
    });
  }
}
