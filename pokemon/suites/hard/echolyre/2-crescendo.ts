@Increment({
  name: 'Crescendo',
  effect: 'Sings for 3 turns at 40, 70 and 100 power. Each note plays even if the last one missed.',
})
class Crescendo extends Echolyre {
  @Move({ type: 'Normal', category: 'Special', power: 40, accuracy: 100, tags: ['sound'] })
  crescendo(): void {
    const bar = this.lockMove(3);
    this.strike({ power: 10 + 30 * bar });
    if (bar === 3) this.boost('specialDefense', -1);
  }
}
