@Increment({
  name: 'Sympathetic String',
  effect: "Whenever the foe's move raises its stats, Echolyre's rise as much, and the foe's sound moves heal it.",
})
class SympatheticString extends Echolyre {
  private foeStages: number[] = [];

  override onFoeBeforeMove(move: Move): void {
    super.onFoeBeforeMove(move);
    this.foeStages = STATS.map((stat) => this.foe.stageOf(stat));
  }

  override onFoeAfterMove(move: Move): void {
    super.onFoeAfterMove(move);
    STATS.forEach((stat, index) => {
      const rise = this.foe.stageOf(stat) - (this.foeStages[index] ?? 0);
      if (rise > 0) this.boost(stat, rise);
    });
  }

  override blocksMove(move: Move): boolean {
    return super.blocksMove(move) || move.has('sound');
  }

  override onBlock(move: Move): void {
    super.onBlock(move);
    if (move.has('sound')) this.heal(this.maxHp / 8);
  }
}
