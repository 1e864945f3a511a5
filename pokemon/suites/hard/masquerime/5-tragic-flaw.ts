@Increment({
  name: 'Tragic Flaw',
  effect: "Once it has ended a turn in Sorrow, Rage's power applies in every mask, but its healing is halved.",
})
class TragicFlaw extends Masquerime {
  private flawed = false;

  override onTurnEnd(): void {
    super.onTurnEnd();
    if (this.mask() === 'sorrow') this.flawed = true;
  }

  override getPower(move: Move): number {
    return super.getPower(move) * (this.flawed && this.mask() !== 'rage' ? 1.3 : 1);
  }

  override getHealing(amount: number, cause: HealCause): number {
    return super.getHealing(amount, cause) * (this.flawed ? 0.5 : 1);
  }
}
