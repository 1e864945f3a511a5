@Increment({
  name: 'Snapping Chorus',
  effect: 'Bites once for each head, each bite 10 power stronger than the last and aimed separately.',
})
class SnappingChorus extends Hydrabud {
  @Move({ type: 'Dragon', category: 'Physical', power: 30, accuracy: 90, tags: ['contact', 'bite'] })
  snappingChorus(): void {
    const bites = this.heads;
    for (let bite = 0; bite < bites && this.hp > 0; bite++) {
      if (!this.strike({ power: 30 + 10 * bite }).landed) return;
    }
  }
}
