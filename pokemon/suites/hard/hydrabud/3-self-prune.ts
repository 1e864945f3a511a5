@Increment({ name: 'Self-Prune', effect: 'Pays 1/8 of its max HP to grow a head and shed its lowered stages.' })
class SelfPrune extends Hydrabud {
  @Move({ name: 'Self-Prune', type: 'Grass', category: 'Status' })
  selfPrune(): void {
    const price = Math.floor(this.maxHp / 8);
    if (this.heads === 4 || this.hp <= price) {
      this.failMove();
      return;
    }
    this.setHp(this.hp - price);
    this.heads++;
    for (const stat of STATS) {
      if (this.stageOf(stat) < 0) this.setStage(stat, 0);
    }
  }
}
