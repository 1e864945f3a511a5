@Increment({ name: 'Open Again', effect: 'Whenever it stops being folded, it heals 1/16 of its max HP.' })
class OpenAgain extends Shyfrond {
  override onMarkEnded(mark: Mark): void {
    super.onMarkEnded(mark);
    if (mark.name === 'Folded') this.heal(this.maxHp / 16);
  }
}
