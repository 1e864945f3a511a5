@Increment({
  name: 'Silver Comb',
  effect: 'For 4 turns, counting this one, the foe heals nothing, and any rise in its stages becomes an equal drop.',
})
class SilverComb extends Keenveil {
  @Move({ type: 'Fairy', category: 'Status', accuracy: 90 })
  silverComb(): void {
    if (!this.strike().landed) return;
    this.foe.mark('Silver Comb', {
      turns: 4,
      hooks: { getHealing: () => 0, getStageChange: (delta) => -Math.abs(delta) },
    });
  }
}
