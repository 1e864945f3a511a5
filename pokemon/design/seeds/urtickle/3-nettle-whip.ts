@Increment({
  name: 'Nettle Whip',
  effect: 'Has a 30% chance to poison, burn or paralyse the foe, each equally likely.',
})
class NettleWhip extends Urtickle {
  @Move({ type: 'Grass', category: 'Physical', power: 75, accuracy: 100, tags: ['contact'] })
  nettleWhip(): void {
    if (this.strike().landed) this.secondary(0.3, () => this.foe.inflict(this.pick(['poison', 'burn', 'paralysis'])));
  }
}
