@Increment({
  name: 'Foretold',
  effect: 'Its special moves deal 1.5 times the damage to a foe that has half of its max HP or less.',
})
class Foretold extends Keenveil {
  override getDamageDealt(hit: Hit): number {
    return super.getDamageDealt(hit) * (hit.move.category === 'Special' && this.foe.hpFraction <= 0.5 ? 1.5 : 1);
  }
}
