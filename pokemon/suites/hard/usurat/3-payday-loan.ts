@Increment({ name: 'Payday Loan', effect: 'Heals half of max HP and raises Speed. The HP regained becomes debt.' })
class PaydayLoan extends Usurat {
  @Move({ type: 'Dark', category: 'Status' })
  paydayLoan(): void {
    if (this.debt > 50) {
      this.failMove();
      return;
    }
    this.debt += this.heal(this.maxHp / 2);
    this.boost('speed', 1);
  }
}
