@Increment({
  name: 'Inversion',
  effect:
    "For 4 turns, counting this one, both fighters' weaknesses become resistances and their resistances become weaknesses. Immunities stay. Fails while it is in effect.",
})
class Inversion extends Morganelle {
  @Move({ type: 'Flying', category: 'Status' })
  inversion(): void {
    if (this.field.hasMark('Inversion')) {
      this.failMove();
      return;
    }
    this.field.mark('Inversion', {
      turns: 4,
      hooks: { getIncomingEffectiveness: (factor) => (factor === 0 ? 0 : 1 / factor) },
    });
  }
}
