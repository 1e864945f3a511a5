@Increment({ name: 'Hardy Cells', effect: 'It takes no damage from weather, and half damage from burn and poison.' })
class HardyCells extends Mosstun {
  override getIndirectDamage(amount: number, cause: DamageCause): number {
    const damage = super.getIndirectDamage(amount, cause);
    if (cause === 'weather') return 0;
    return cause === 'burn' || cause === 'poison' ? damage / 2 : damage;
  }
}
