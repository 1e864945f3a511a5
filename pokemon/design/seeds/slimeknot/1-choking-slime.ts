@Increment({
  name: 'Choking Slime',
  effect:
    'After a contact move hits it, the foe is slimed until the end of the next turn. A slimed foe cannot use contact moves that have more than 60 power, and has half its Speed.',
})
class ChokingSlime extends Slimeknot {
  override onStruck(hit: Hit): void {
    super.onStruck(hit);
    if (!hit.move.has('contact')) return;
    this.foe.mark('Slimed', {
      turns: 2,
      hooks: {
        allowsMove: (allowed, move) => allowed && !(move.has('contact') && move.power > 60),
        getStat: (value, stat) => (stat === 'speed' ? value / 2 : value),
      },
    });
  }
}
