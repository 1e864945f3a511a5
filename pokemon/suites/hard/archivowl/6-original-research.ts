@Increment({
  name: 'Original Research',
  effect: 'Forgets Shush. An attack that it has not yet used this battle has 1.4 times its power.',
  replaces: ['Shush'],
})
class OriginalResearch extends Archivowl {
  override getPower(move: Move): number {
    const used = this.history.movesUsed.some(({ name }) => name === move.name);
    return super.getPower(move) * (used ? 1 : 1.4);
  }
}
