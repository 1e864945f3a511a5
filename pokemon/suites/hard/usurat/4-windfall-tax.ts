@Increment({
  name: 'Windfall Tax',
  effect: "Whenever the foe uses a status move, it takes 1/16 of the foe's max HP to pay off debt.",
})
class WindfallTax extends Usurat {
  override onFoeAfterMove(move: Move): void {
    super.onFoeAfterMove(move);
    if (move.isAttack) return;
    const tax = this.foe.damage(this.foe.maxHp / 16);
    this.debt = Math.max(0, this.debt - 2 * tax);
  }
}
