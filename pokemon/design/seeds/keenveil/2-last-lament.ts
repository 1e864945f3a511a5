@Increment({ name: 'Last Lament', effect: "When it faints, the foe takes indirect damage of 1/5 of the foe's max HP." })
class LastLament extends Keenveil {
  override onFaint(cause: DamageCause): void {
    super.onFaint(cause);
    this.foe.damage(this.foe.maxHp / 5);
  }
}
