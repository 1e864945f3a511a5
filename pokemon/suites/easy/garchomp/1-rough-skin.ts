@Increment({ name: 'Rough Skin', effect: 'Contact with it costs the attacker 1/8 of its HP.' })
class RoughSkin extends Garchomp {
  override onStruck(hit: Hit): void {
    super.onStruck(hit);
    if (hit.move.has('contact')) this.foe.damage(this.foe.maxHp / 8);
  }
}
