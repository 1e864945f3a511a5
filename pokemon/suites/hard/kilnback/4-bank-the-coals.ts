@Increment({ name: 'Bank the Coals', effect: 'Heals 1/4 of max HP and adds 2 heat. Fails at 4 heat or more.' })
class BankTheCoals extends Kilnback {
  @Move({ name: 'Bank the Coals', type: 'Fire', category: 'Status' })
  bankTheCoals(): void {
    if (this.heat >= 4) {
      this.failMove();
      return;
    }
    this.heal(this.maxHp / 4);
    this.heat += 2;
  }
}
