@Increment({
  name: 'Hasten Night',
  effect: 'Moves the moon on one phase at once, and heals 1/8 of max HP, or 1/3 if that makes it full.',
})
class HastenNight extends Lunamoth {
  @Move({ type: 'Fairy', category: 'Status', priority: 1 })
  hastenNight(): void {
    this.turnMoon();
    this.heal(this.maxHp / (this.phase === 'full' ? 3 : 8));
  }
}
