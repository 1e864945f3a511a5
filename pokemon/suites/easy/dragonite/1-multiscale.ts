@Increment({ name: 'Multiscale', effect: 'Takes half damage from a hit at full HP.' })
class Multiscale extends Dragonite {
  override getDamageTaken(hit: Hit): number {
    return super.getDamageTaken(hit) * (this.hp === this.maxHp ? 0.5 : 1);
  }
}
