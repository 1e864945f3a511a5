@Increment({ name: 'True North', effect: 'Never misses. Uses its Defense in place of its Attack, if that is higher.' })
class TrueNorth extends Lodehound {
  @Move({ type: 'Steel', category: 'Physical', power: 70, accuracy: Infinity, tags: ['contact'] })
  trueNorth(): void {
    this.strike();
  }

  override getAttack(move: Move): number {
    const attack = super.getAttack(move);
    return move.name === 'True North' ? Math.max(attack, this.stat('defense')) : attack;
  }
}
