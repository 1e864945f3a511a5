@Increment({ name: 'Overgrow', effect: 'At a third of its HP or less, Grass attacks have 1.5 times their power.' })
class Overgrow extends Venusaur {
  override getPower(move: Move): number {
    const cornered = this.hp <= this.maxHp / 3;
    return super.getPower(move) * (cornered && move.type === 'Grass' ? 1.5 : 1);
  }
}
