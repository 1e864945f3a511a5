@Increment({
  name: 'Flying Shuttle',
  effect: 'Hits once, and once more for each time in a row that it has just been used successfully, up to 4 hits.',
})
class FlyingShuttle extends Weftling {
  @Move({ type: 'Bug', category: 'Physical', power: 35, accuracy: 100 })
  flyingShuttle(): void {
    const { lastMove, streak } = this.history;
    const repeats = lastMove?.name === 'Flying Shuttle' ? streak : 0;
    this.strike({ strikes: Math.min(4, 1 + repeats) });
  }
}
