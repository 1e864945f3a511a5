@Increment({
  name: 'Superheated',
  effect: 'Sun does not weaken its Water moves, and rain does not weaken its Fire moves.',
})
class Superheated extends Geysnout {
  override getWeatherFactor(move: Move): number {
    return Math.max(1, super.getWeatherFactor(move));
  }
}
