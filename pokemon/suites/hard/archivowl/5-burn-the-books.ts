@Increment({
  name: 'Burn the Books',
  effect: 'Empties its file, healing 1/5 of max HP for each type. Fire, Grass or Bug among them raises Speed.',
})
class BurnTheBooks extends Archivowl {
  @Move({ name: 'Burn the Books', type: 'Fire', category: 'Status' })
  burnTheBooks(): void {
    if (this.filed.length === 0) {
      this.failMove();
      return;
    }
    this.heal((this.maxHp * this.filed.length) / 5);
    if (this.filed.some((type) => ['Fire', 'Grass', 'Bug'].includes(type))) this.boost('speed', 2);
    this.filed = [];
  }
}
