@Increment({ name: 'Clear Smog', effect: "Never misses, and resets the foe's stages." })
class ClearSmog extends Gengar {
  @Move({ type: 'Poison', category: 'Special', power: 50, accuracy: Infinity })
  clearSmog(): void {
    if (!this.strike().landed) return;
    for (const stage of [...STATS, 'accuracy', 'evasion'] as const) this.foe.setStage(stage, 0);
  }
}
