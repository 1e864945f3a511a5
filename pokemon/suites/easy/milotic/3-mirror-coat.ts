@Increment({ name: 'Mirror Coat', effect: 'Moves last, and returns double the damage of a special hit.' })
class MirrorCoat extends Milotic {
  @Move({ type: 'Psychic', category: 'Special', priority: -5 })
  mirrorCoat(): void {
    const hit = this.history.hitThisTurn;
    if (hit?.move.category === 'Special') this.strike({ damage: hit.damage * 2 });
    else this.failMove();
  }
}
