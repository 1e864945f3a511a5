@Increment({
  name: 'Triad',
  effect:
    'Using a physical, a special and a status move in any order, one after another, heals it and raises Special Attack.',
})
class Triad extends Echolyre {
  private notes: Category[] = [];

  override onAfterMove(move: Move): void {
    super.onAfterMove(move);
    this.notes = [...this.notes.slice(-2), move.category];
    if (new Set(this.notes).size < 3) return;
    this.notes = [];
    this.heal(this.maxHp / 6);
    this.boost('specialAttack', 1);
  }
}
