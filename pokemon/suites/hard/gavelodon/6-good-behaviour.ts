@Increment({
  name: 'Good Behaviour',
  effect: 'A turn without a hit on it pardons one offence, and raises its Special Defense.',
})
class GoodBehaviour extends Gavelodon {
  override onTurnEnd(): void {
    super.onTurnEnd();
    if (this.history.hitThisTurn || this.offences === 0) return;
    this.offences--;
    this.boost('specialDefense', 1);
  }
}
