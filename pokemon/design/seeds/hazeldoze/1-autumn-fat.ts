@Increment({ name: 'Autumn Fat', effect: 'All healing that it receives is 1.3 times as large.' })
class AutumnFat extends Hazeldoze {
  override getHealing(amount: number, cause: HealCause): number {
    return super.getHealing(amount, cause) * 1.3;
  }
}
