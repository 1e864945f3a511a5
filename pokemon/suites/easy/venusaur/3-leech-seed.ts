@Increment({ name: 'Leech Seed', effect: 'Seeds the foe, and drains 1/8 of its maximum HP each turn.' })
class LeechSeed extends Venusaur {
  @Move({ type: 'Grass', category: 'Status', accuracy: 90 })
  leechSeed(): void {
    if (!this.strike().landed) return;
    if (this.foe.hasType('Grass') || this.foe.hasMark('Leech Seed')) {
      this.failMove();
      return;
    }
    this.foe.mark('Leech Seed', {
      hooks: {
        onTurnEnd: (holder) => {
          this.drain(holder.damage(holder.maxHp / 8));
        },
      },
    });
  }
}
