@Increment({ name: 'Foghorn', effect: "If it lands, it clears the terrain and resets the foe's evasion stage to 0." })
class Foghorn extends Pharolume {
  @Move({ type: 'Normal', category: 'Special', power: 60, accuracy: 100, tags: ['sound'] })
  foghorn(): void {
    if (!this.strike().landed) return;
    this.field.setTerrain(undefined);
    this.foe.setStage('evasion', 0);
  }
}
