@Increment({
  name: 'Scene Change',
  effect: 'Ending a turn in another mask than it began in cures its status and raises its Speed.',
})
class SceneChange extends Masquerime {
  private openingMask = 'joy';

  override onTurnStart(): void {
    super.onTurnStart();
    this.openingMask = this.mask();
  }

  override onTurnEnd(): void {
    super.onTurnEnd();
    if (this.mask() === this.openingMask) return;
    this.cure();
    this.boost('speed', 1);
  }
}
