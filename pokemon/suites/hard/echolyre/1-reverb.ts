@Increment({
  name: 'Reverb',
  effect: 'At the end of the next turn, the foe loses a third of what its special hits took this turn.',
})
class Reverb extends Echolyre {
  private ringing = 0;
  private echo = 0;

  override onHit(hit: Hit): void {
    super.onHit(hit);
    if (hit.move.category === 'Special') this.ringing += hit.damage;
  }

  override onTurnEnd(): void {
    super.onTurnEnd();
    this.foe.damage(this.echo / 3);
    this.echo = this.ringing;
    this.ringing = 0;
  }
}
