@Increment({ name: 'Poison Heal', effect: 'Poison heals it by 1/8 of its HP each turn instead of hurting it.' })
class PoisonHeal extends Breloom {
  override getIndirectDamage(amount: number, cause: DamageCause): number {
    return cause === 'poison' ? 0 : super.getIndirectDamage(amount, cause);
  }

  override onTurnEnd(): void {
    super.onTurnEnd();
    if (this.hasStatus('poison')) this.heal(this.maxHp / 8);
  }
}
