@Increment({
  name: 'Three Masks',
  effect: 'Wears Joy, Rage or Sorrow by its HP: better added effects, more power, or less damage.',
})
class ThreeMasks extends Masquerime {
  private mask(): 'joy' | 'rage' | 'sorrow' {
    if (this.hp * 3 > this.maxHp * 2) return 'joy';
    return this.hp * 3 > this.maxHp ? 'rage' : 'sorrow';
  }

  override getSecondaryFactor(move: Move): number {
    return super.getSecondaryFactor(move) * (this.mask() === 'joy' ? 2 : 1);
  }

  override getPower(move: Move): number {
    return super.getPower(move) * (this.mask() === 'rage' ? 1.3 : 1);
  }

  override getDamageTaken(hit: Hit): number {
    return super.getDamageTaken(hit) * (this.mask() === 'sorrow' ? 0.7 : 1);
  }
}
