@Increment({ name: 'Pixilate', effect: 'Its Normal moves become Fairy moves with 1.2 times their power.' })
class Pixilate extends Sylveon {
  override getMoveType(move: Move): TypeName {
    const type = super.getMoveType(move);
    return type === 'Normal' ? 'Fairy' : type;
  }

  override getPower(move: Move): number {
    const declared = this.moves.find(({ name }) => name === move.name);
    return super.getPower(move) * (declared?.type === 'Normal' ? 1.2 : 1);
  }
}
