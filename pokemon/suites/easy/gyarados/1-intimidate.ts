@Increment({ name: 'Intimidate', effect: "Lowers the foe's Attack by 1 stage on entry." })
class Intimidate extends Gyarados {
  override onEntry(): void {
    super.onEntry();
    this.foe.boost('attack', -1);
  }
}
