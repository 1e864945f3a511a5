@Increment({ name: 'Liquefy', effect: 'Makes the foe a pure Ground type.' })
class Liquefy extends Mirelull {
  @Move({ type: 'Ground', category: 'Status', accuracy: 100 })
  liquefy(): void {
    if (this.strike().landed) this.foe.setTypes(['Ground']);
  }
}
