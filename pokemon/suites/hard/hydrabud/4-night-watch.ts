@Increment({
  name: 'Night Watch',
  effect: 'With 2 heads it cannot flinch or be confused, and with 3 it cannot sleep or take critical hits.',
})
class NightWatch extends Hydrabud {
  override acceptsStatus(status: Ailment, byFoe: boolean): boolean {
    if (this.heads >= 2 && (status === 'flinch' || status === 'confusion')) return false;
    if (this.heads >= 3 && status === 'sleep') return false;
    return super.acceptsStatus(status, byFoe);
  }

  override acceptsCritical(move: Move): boolean {
    return this.heads < 3 && super.acceptsCritical(move);
  }
}
