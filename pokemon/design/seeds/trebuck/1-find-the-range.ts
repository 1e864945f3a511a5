@Increment({ name: 'Find the Range', effect: 'Whenever one of its moves misses, its accuracy rises by two stages.' })
class FindTheRange extends Trebuck {
  override onMiss(move: Move): void {
    super.onMiss(move);
    this.boost('accuracy', 2);
  }
}
