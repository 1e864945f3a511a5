@Increment({
  name: 'Itching Welt',
  effect: 'For 3 turns, counting this one, the foe has a 30% chance each turn to lose its action to scratching.',
})
class ItchingWelt extends Urtickle {
  @Move({ type: 'Poison', category: 'Status', accuracy: 90 })
  itchingWelt(): void {
    if (!this.strike().landed) return;
    this.foe.mark('Itch', { turns: 3, hooks: { canAct: (able) => able && !this.chance(0.3) } });
  }
}
