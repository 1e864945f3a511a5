@Increment({
  name: 'Sleep It Off',
  effect: 'When it is poisoned or badly poisoned, it is cured, heals 1/8 of its max HP and falls asleep for 1 turn.',
})
class SleepItOff extends Ratelrage {
  override onStatusGained(status: Ailment, byFoe: boolean): void {
    super.onStatusGained(status, byFoe);
    if (status !== 'poison' && status !== 'toxic') return;
    this.cure();
    this.heal(this.maxHp / 8);
    this.inflict('sleep', 1);
  }
}
