@Increment({ name: 'Lingering Moon', effect: 'The moon stays full through a turn in which it was not hit.' })
class LingeringMoon extends Lunamoth {
  override onTurnEnd(): void {
    const lingers = this.phase === 'full' && !this.history.hitThisTurn;
    super.onTurnEnd();
    if (lingers) this.phase = 'full';
  }
}
