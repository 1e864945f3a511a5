@Increment({
  name: 'Solar Power',
  effect: 'In sun, it has 1.5 times its Special Attack and loses 1/8 of its HP each turn.',
})
class SolarPower extends Charizard {
  override getStat(stat: Stat): number {
    return super.getStat(stat) * (stat === 'specialAttack' && this.field.weather === 'sun' ? 1.5 : 1);
  }

  override onTurnEnd(): void {
    super.onTurnEnd();
    if (this.field.weather === 'sun') this.damage(this.maxHp / 8);
  }
}
