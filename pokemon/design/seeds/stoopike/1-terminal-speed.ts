@Increment({
  name: 'Terminal Speed',
  effect: "Its critical hits deal 2.25 times the damage instead of 1.5 times, if its Speed is higher than the foe's.",
})
class TerminalSpeed extends Stoopike {
  override getCriticalFactor(move: Move): number {
    return super.getCriticalFactor(move) * (this.stat('speed') > this.foe.stat('speed') ? 1.5 : 1);
  }
}
