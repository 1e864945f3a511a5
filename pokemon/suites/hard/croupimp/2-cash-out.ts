@Increment({
  name: 'Cash Out',
  effect: 'Ends its streak to heal 1/8 of max HP a point. From 3 points it also gains Defense and Special Defense.',
})
class CashOut extends Croupimp {
  @Move({ type: 'Dark', category: 'Status', priority: 1 })
  cashOut(): void {
    if (this.run === 0) {
      this.failMove();
      return;
    }
    this.heal((this.maxHp * this.run) / 8);
    if (this.run >= 3) {
      this.boost('defense', 1);
      this.boost('specialDefense', 1);
    }
    this.run = 0;
  }
}
