@Increment({
  name: 'Glass Hairs',
  effect:
    "After each hit from a contact move, the foe takes indirect damage of 1/24 of the foe's max HP for each such hit so far, up to 1/8.",
})
class GlassHairs extends Urtickle {
  private grazings = 0;

  override onStruck(hit: Hit): void {
    super.onStruck(hit);
    if (!hit.move.has('contact')) return;
    this.grazings = Math.min(3, this.grazings + 1);
    this.foe.damage((this.foe.maxHp * this.grazings) / 24);
  }
}
