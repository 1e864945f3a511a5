@Increment({
  name: 'Moon Phases',
  effect: 'The moon turns each turn. Special moves are stronger at full moon, and it is hard to hit at new moon.',
})
class MoonPhases extends Lunamoth {
  private phase: 'new' | 'waxing' | 'full' | 'waning' = 'new';

  private turnMoon(): void {
    const phases = ['new', 'waxing', 'full', 'waning'] as const;
    this.phase = phases[(phases.indexOf(this.phase) + 1) % 4];
  }

  override onTurnEnd(): void {
    super.onTurnEnd();
    this.turnMoon();
  }

  override getPower(move: Move): number {
    return super.getPower(move) * (this.phase === 'full' && move.category === 'Special' ? 1.5 : 1);
  }

  override getEvasion(move: Move): number {
    return super.getEvasion(move) * (this.phase === 'new' ? 2 : 1);
  }
}
