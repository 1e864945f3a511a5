@Increment({
  name: 'Struck by Lightning',
  effect: 'After an Electric hit, its Attack rises by two stages. After a Fire hit, its raised Attack returns to 0.',
})
class StruckByLightning extends Lodehound {
  override onStruck(hit: Hit): void {
    super.onStruck(hit);
    if (hit.move.type === 'Electric') this.boost('attack', 2);
    if (hit.move.type === 'Fire' && this.stageOf('attack') > 0) this.setStage('attack', 0);
  }
}
