@Increment({
  name: 'Tun State',
  effect:
    'Once a battle, it survives a fatal loss of HP with 1 HP. It then heals 1/3 of its max HP, or 1/2 in rain, and loses its next action.',
})
class TunState extends Mosstun {
  private driedOut = false;

  override survivesLethal(cause: DamageCause): boolean {
    if (super.survivesLethal(cause)) return true;
    this.driedOut = this.once('Tun State');
    return this.driedOut;
  }

  override onSurvive(cause: DamageCause): void {
    super.onSurvive(cause);
    if (!this.driedOut) return;
    this.driedOut = false;
    this.heal(this.maxHp / (this.field.weather === 'rain' ? 2 : 3));
    this.skipTurn();
  }
}
