@Increment({
  name: 'Meltdown',
  effect: 'Ending a turn at 5 heat hurts the foe by 1/6 and itself by 1/12, and leaves 2 heat.',
})
class Meltdown extends Kilnback {
  override onTurnEnd(): void {
    super.onTurnEnd();
    if (this.heat < 5) return;
    this.foe.damage(this.foe.maxHp / 6);
    this.damage(this.maxHp / 12);
    this.heat = 2;
  }
}
