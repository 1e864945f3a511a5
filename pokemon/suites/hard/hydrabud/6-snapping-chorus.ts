@Increment({
  name: 'Snapping Chorus',
  effect: 'Bites once for each head, goes on after a miss, and lowers Defense if three bites land.',
  replaces: ['Snapping Chorus'],
})
class SnappingChorus extends Hydrabud {
  @Move({ type: 'Dragon', category: 'Physical', power: 30, accuracy: 90, tags: ['contact', 'bite'] })
  snappingChorus(): void {
    const bites = this.heads;
    let landed = 0;
    for (let bite = 0; bite < bites && this.hp > 0; bite++) {
      if (this.strike({ power: 30 + 15 * landed }).landed) landed++;
    }
    if (landed >= 3) this.secondary(1, () => this.foe.boost('defense', -1));
  }
}
