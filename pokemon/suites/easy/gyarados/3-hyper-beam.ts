@Increment({ name: 'Hyper Beam', effect: 'If it lands, the user must recharge for a turn.' })
class HyperBeam extends Gyarados {
  @Move({ type: 'Normal', category: 'Special', power: 150, accuracy: 90 })
  hyperBeam(): void {
    if (this.strike().landed) this.skipTurn();
  }
}
