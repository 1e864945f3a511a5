@Increment({
  name: 'Never Backs Down',
  effect: 'It cannot flinch. Whenever the foe lowers one of its stages, it uses Tackle at once.',
})
class NeverBacksDown extends Ratelrage {
  override acceptsStatus(status: Ailment, byFoe: boolean): boolean {
    return status !== 'flinch' && super.acceptsStatus(status, byFoe);
  }

  override onStageChanged(change: StageChange): void {
    super.onStageChanged(change);
    if (change.byFoe && change.delta < 0) this.useMove('Tackle');
  }
}
