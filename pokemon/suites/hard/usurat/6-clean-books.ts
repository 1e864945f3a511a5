@Increment({
  name: 'Clean Books',
  effect: 'Forgets Payday Loan. With no debt, its moves have 1.25 times their power.',
  replaces: ['Payday Loan'],
})
class CleanBooks extends Usurat {
  override getPower(move: Move): number {
    return super.getPower(move) * (this.debt === 0 ? 1.25 : 1);
  }
}
