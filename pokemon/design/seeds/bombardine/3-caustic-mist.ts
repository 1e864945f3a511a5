@Increment({ name: 'Caustic Mist', effect: "Has a 40% chance to lower the foe's accuracy by one stage." })
class CausticMist extends Bombardine {
  @Move({ type: 'Poison', category: 'Special', power: 65, accuracy: 100 })
  causticMist(): void {
    if (this.strike().landed) this.secondary(0.4, () => this.foe.boost('accuracy', -1));
  }
}
