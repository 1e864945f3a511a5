@Increment({
  name: 'Flare Blitz',
  effect: 'Has a 10% chance to burn, and a third of the damage as recoil. Thaws the user.',
})
class FlareBlitz extends Charizard {
  @Move({ type: 'Fire', category: 'Physical', power: 120, tags: ['contact', 'thaw'] })
  flareBlitz(): void {
    const { landed, damage } = this.strike();
    if (!landed) return;
    this.secondary(0.1, () => this.foe.inflict('burn'));
    this.recoil(damage / 3);
  }
}
