@Increment({ name: 'Sturdy', effect: 'At full HP, it survives any one hit with 1 HP.' })
class Sturdy extends Aggron {
  override survivesLethal(cause: DamageCause): boolean {
    return super.survivesLethal(cause) || (cause === 'strike' && this.hp === this.maxHp);
  }
}
