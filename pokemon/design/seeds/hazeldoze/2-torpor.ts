@Increment({
  name: 'Torpor',
  effect:
    'It falls asleep for 2 turns, heals half of its max HP and raises its Defense by one stage. Fails if it cannot fall asleep.',
})
class Torpor extends Hazeldoze {
  @Move({ type: 'Normal', category: 'Status', tags: ['heal'] })
  torpor(): void {
    if (!this.inflict('sleep', 2)) {
      this.failMove();
      return;
    }
    this.heal(this.maxHp / 2);
    this.boost('defense', 1);
  }
}
