@Increment({ name: 'Soliloquy', effect: 'A sound attack whose type and added effect follow the mask.' })
class Soliloquy extends Masquerime {
  override getMoveType(move: Move): TypeName {
    if (move.name !== 'Soliloquy') return super.getMoveType(move);
    return ({ joy: 'Fairy', rage: 'Fire', sorrow: 'Water' } as const)[this.mask()];
  }

  @Move({ type: 'Normal', category: 'Special', power: 70, accuracy: 100, tags: ['sound'] })
  soliloquy(): void {
    const mask = this.mask();
    if (!this.strike().landed) return;
    if (mask === 'joy') this.secondary(0.2, () => this.foe.inflict('confusion'));
    else if (mask === 'rage') this.secondary(0.2, () => this.foe.inflict('burn'));
    else this.secondary(0.5, () => this.foe.boost('attack', -1));
  }
}
