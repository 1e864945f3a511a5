@Increment({ name: 'Borrowed Song', effect: 'Takes the type of the last move that the foe used, if there is one.' })
class BorrowedSong extends Larderbill {
  @Move({ type: 'Normal', category: 'Special', power: 70, accuracy: 100, tags: ['sound'] })
  borrowedSong(): void {
    this.strike({ type: this.foe.history.lastMove?.type ?? 'Normal' });
  }
}
