@Increment({
  name: 'Farther Than It Looks',
  effect: 'Contact moves aimed at it have 0.8 times their accuracy, or 0.6 times in sun.',
})
class FartherThanItLooks extends Morganelle {
  override getEvasion(move: Move): number {
    const evasion = super.getEvasion(move);
    if (!move.has('contact')) return evasion;
    return evasion / (this.field.weather === 'sun' ? 0.6 : 0.8);
  }
}
