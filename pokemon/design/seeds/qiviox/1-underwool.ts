@Increment({ name: 'Underwool', effect: 'Super-effective special hits deal 25% less damage to it.' })
class Underwool extends Qiviox {
  override getDamageTaken(hit: Hit): number {
    return super.getDamageTaken(hit) * (hit.effectiveness > 1 && hit.move.category === 'Special' ? 0.75 : 1);
  }
}
