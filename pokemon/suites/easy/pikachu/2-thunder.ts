@Increment({
  name: 'Thunder',
  effect: 'Has a 30% chance to paralyze. Never misses in rain, and has 50% accuracy in sun.',
})
class Thunder extends Pikachu {
  @Move({ type: 'Electric', category: 'Special', power: 110, accuracy: 70 })
  thunder(): void {
    if (this.strike().landed) this.secondary(0.3, () => this.foe.inflict('paralysis'));
  }

  override getAccuracy(move: Move): number {
    if (move.name === 'Thunder' && this.field.weather === 'rain') return Infinity;
    if (move.name === 'Thunder' && this.field.weather === 'sun') return 50;
    return super.getAccuracy(move);
  }
}
