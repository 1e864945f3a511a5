@Increment({ name: 'Keening', effect: "Has a 20% chance to lower the foe's Special Defense by one stage." })
class Keening extends Keenveil {
  @Move({ type: 'Ghost', category: 'Special', power: 75, accuracy: 100, tags: ['sound'] })
  keening(): void {
    if (this.strike().landed) this.secondary(0.2, () => this.foe.boost('specialDefense', -1));
  }
}
