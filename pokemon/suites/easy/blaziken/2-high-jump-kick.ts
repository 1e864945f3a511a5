@Increment({ name: 'High Jump Kick', effect: 'If it does not land, the user crashes for half of its maximum HP.' })
class HighJumpKick extends Blaziken {
  @Move({ type: 'Fighting', category: 'Physical', power: 130, accuracy: 90, tags: ['contact'] })
  highJumpKick(): void {
    if (!this.strike().landed) this.damage(this.maxHp / 2);
  }
}
