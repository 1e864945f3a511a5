@Increment({
  name: 'Punched Cards',
  effect: 'Its Normal moves become Steel moves on odd turns and Bug moves on even turns.',
})
class PunchedCards extends Weftling {
  override getMoveType(move: Move): TypeName {
    const type = super.getMoveType(move);
    if (type !== 'Normal') return type;
    return this.field.turn % 2 === 1 ? 'Steel' : 'Bug';
  }
}
