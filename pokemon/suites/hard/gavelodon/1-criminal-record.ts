@Increment({
  name: 'Criminal Record',
  effect: "Counts the foe's offences, up to 5. Its attacks deal 10% more damage for each.",
})
class CriminalRecord extends Gavelodon {
  private offences = 0;

  private bookOffence(): void {
    this.offences = Math.min(5, this.offences + 1);
  }

  override onStatusGained(status: Ailment, byFoe: boolean): void {
    super.onStatusGained(status, byFoe);
    if (byFoe && status !== 'flinch') this.bookOffence();
  }

  override onStageChanged(change: StageChange): void {
    super.onStageChanged(change);
    if (change.byFoe && change.delta < 0) this.bookOffence();
  }

  override onStruck(hit: Hit): void {
    super.onStruck(hit);
    if (hit.critical) this.bookOffence();
  }

  override getDamageDealt(hit: Hit): number {
    return super.getDamageDealt(hit) * (1 + this.offences / 10);
  }
}
