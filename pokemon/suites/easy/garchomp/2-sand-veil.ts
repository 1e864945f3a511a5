@Increment({ name: 'Sand Veil', effect: 'In a sandstorm, it has 1.25 times its evasion.' })
class SandVeil extends Garchomp {
  override getEvasion(move: Move): number {
    return super.getEvasion(move) * (this.field.weather === 'sand' ? 1.25 : 1);
  }
}
