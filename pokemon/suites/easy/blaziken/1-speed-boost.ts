@Increment({ name: 'Speed Boost', effect: 'Gains a stage of Speed at the end of each turn.' })
class SpeedBoost extends Blaziken {
  override onTurnEnd(): void {
    super.onTurnEnd();
    this.boost('speed', 1);
  }
}
