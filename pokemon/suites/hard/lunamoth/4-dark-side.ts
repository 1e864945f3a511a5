@Increment({ name: 'Dark Side', effect: 'It is Bug and Dark at new moon, when its Fairy moves are Dark too.' })
class DarkSide extends Lunamoth {
  override getTypes(): readonly TypeName[] {
    return this.phase === 'new' ? ['Bug', 'Dark'] : super.getTypes();
  }

  override getMoveType(move: Move): TypeName {
    const type = super.getMoveType(move);
    return this.phase === 'new' && type === 'Fairy' ? 'Dark' : type;
  }
}
