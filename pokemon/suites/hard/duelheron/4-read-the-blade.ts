@Increment({
  name: 'Read the Blade',
  effect: "Blocks the foe's attack if it repeats the foe's last move, and cannot be used twice running.",
})
class ReadTheBlade extends Duelheron {
  override allowsMove(move: Move): boolean {
    return super.allowsMove(move) && !(move.name === 'Read the Blade' && this.history.lastMove?.name === move.name);
  }
  private readMove: string | undefined;

  override onTurnStart(): void {
    super.onTurnStart();
    this.readMove = this.foe.history.lastMove?.name;
  }

  @Move({ name: 'Read the Blade', type: 'Psychic', category: 'Status', priority: 3 })
  readTheBlade(): void {
    if (!this.foe.history.lastMove) {
      this.failMove();
      return;
    }
    this.mark('Read the Blade', {
      turns: 1,
      tags: ['guard'],
      hooks: { blocksMove: (blocked, move) => blocked || (move.isAttack && move.name === this.readMove) },
    });
  }
}
