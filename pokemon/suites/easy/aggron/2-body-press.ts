@Increment({ name: 'Body Press', effect: 'Attacks with its Defense in place of its Attack.' })
class BodyPress extends Aggron {
  @Move({ type: 'Fighting', category: 'Physical', power: 80, tags: ['contact'] })
  bodyPress(): void {
    this.strike();
  }

  override getAttack(move: Move): number {
    return move.name === 'Body Press' ? this.stat('defense') : super.getAttack(move);
  }
}
