@Increment({ name: 'Spore', effect: 'Puts the foe to sleep.' })
class Spore extends Breloom {
  @Move({ type: 'Grass', category: 'Status', tags: ['powder'] })
  spore(): void {
    if (this.strike().landed) this.foe.inflict('sleep');
  }
}
