@Increment({
  name: 'Stoop',
  effect:
    'Has 30 more power for each stage by which its Speed is raised, and afterwards its raised Speed returns to 0. If it does not land, it takes recoil of 1/4 of its max HP.',
})
class Stoop extends Stoopike {
  @Move({ type: 'Flying', category: 'Physical', power: 90, accuracy: 90, tags: ['contact'] })
  stoop(): void {
    const height = Math.max(0, this.stageOf('speed'));
    const { landed } = this.strike({ power: 90 + 30 * height });
    if (height > 0) this.setStage('speed', 0);
    if (!landed) this.recoil(this.maxHp / 4);
  }
}
