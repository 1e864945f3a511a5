@Increment({ name: 'Static', effect: 'Contact with it has a 30% chance to paralyze the attacker.' })
class Static extends Pikachu {
  override onStruck(hit: Hit): void {
    super.onStruck(hit);
    if (hit.move.has('contact') && this.chance(0.3)) this.foe.inflict('paralysis');
  }
}
