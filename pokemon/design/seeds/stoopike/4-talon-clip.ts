@Increment({ name: 'Talon Clip', effect: 'Usually goes first. Has a 10% chance to make the foe flinch.' })
class TalonClip extends Stoopike {
  @Move({ type: 'Fighting', category: 'Physical', power: 40, accuracy: 100, priority: 1, tags: ['contact'] })
  talonClip(): void {
    if (this.strike().landed) this.secondary(0.1, () => this.foe.inflict('flinch'));
  }
}
