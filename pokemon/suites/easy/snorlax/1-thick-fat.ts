@Increment({ name: 'Thick Fat', effect: 'Takes half damage from Fire and Ice attacks.' })
class ThickFat extends Snorlax {
  override getDamageTaken(hit: Hit): number {
    const insulated = hit.move.type === 'Fire' || hit.move.type === 'Ice';
    return super.getDamageTaken(hit) * (insulated ? 0.5 : 1);
  }
}
