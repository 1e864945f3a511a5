@Increment({ name: 'Creeping Carpet', effect: 'Sets grassy terrain for 5 turns.' })
class CreepingCarpet extends Shyfrond {
  @Move({ type: 'Grass', category: 'Status' })
  creepingCarpet(): void {
    this.field.setTerrain('grassy', 5);
  }
}
