@Increment({ name: 'Second Wind', effect: 'Once a crossing, gets up from a fatal blow with 5 health.' })
class SecondWind extends Walker {
  private hasRisen = false;

  override onHurt(amount: number, cause: Cause): void {
    super.onHurt(amount, cause);
    if (this.health > 0 || this.hasRisen) return;
    this.hasRisen = true;
    this.heal(5);
    this.say('You get up again.');
  }
}
