@Increment({
  name: 'Mains Supply',
  effect: 'Reaching full charge electrifies the terrain for 3 turns, and in electric terrain no charge leaks.',
})
class MainsSupply extends Dynamole {
  override onAfterMove(move: Move): void {
    const before = this.charge;
    super.onAfterMove(move);
    if (before === 2 && this.charge === 3) this.field.setTerrain('electric', 3);
  }

  override onTurnEnd(): void {
    const before = this.charge;
    super.onTurnEnd();
    if (this.field.terrain === 'electric') this.charge = before;
  }
}
