@Increment({ name: 'Fermata', effect: 'Holds back the echo that is due this turn, and doubles it.' })
class Fermata extends Echolyre {
  @Move({ type: 'Psychic', category: 'Status' })
  fermata(): void {
    if (this.echo === 0) {
      this.failMove();
      return;
    }
    this.ringing += Math.min(450, 2 * this.echo);
    this.echo = 0;
  }
}
