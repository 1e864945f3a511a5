@Increment({ name: 'Unfurl', effect: 'If it is folded, it first stops being folded, and the move has 110 power.' })
class Unfurl extends Shyfrond {
  @Move({ type: 'Grass', category: 'Special', power: 70, accuracy: 100 })
  unfurl(): void {
    this.strike({ power: this.unmark('Folded') ? 110 : 70 });
  }
}
