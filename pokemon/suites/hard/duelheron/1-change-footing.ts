@Increment({
  name: 'Change Footing',
  effect: 'Swaps between a high stance that deals more and a low stance that takes less.',
})
class ChangeFooting extends Duelheron {
  private stance: 'none' | 'high' | 'low' = 'none';

  @Move({ type: 'Fighting', category: 'Status', priority: 2 })
  changeFooting(): void {
    this.stance = this.stance === 'high' ? 'low' : 'high';
  }

  override getDamageDealt(hit: Hit): number {
    const damage = super.getDamageDealt(hit);
    return this.stance === 'none' ? damage : damage * (this.stance === 'high' ? 1.3 : 0.8);
  }

  override getDamageTaken(hit: Hit): number {
    const damage = super.getDamageTaken(hit);
    return this.stance === 'none' ? damage : damage * (this.stance === 'high' ? 1.2 : 0.6);
  }
}
