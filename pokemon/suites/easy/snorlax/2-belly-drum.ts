@Increment({ name: 'Belly Drum', effect: 'Pays half of its maximum HP to set its Attack to +6.' })
class BellyDrum extends Snorlax {
  @Move({ type: 'Normal', category: 'Status' })
  bellyDrum(): void {
    if (this.hpFraction <= 0.5 || this.stageOf('attack') === 6) {
      this.failMove();
      return;
    }
    this.setHp(this.hp - Math.floor(this.maxHp / 2));
    this.setStage('attack', 6);
  }
}
