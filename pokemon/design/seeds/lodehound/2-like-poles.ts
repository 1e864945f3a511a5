@Increment({ name: 'Like Poles', effect: 'It floats above the ground while it has more than half of its max HP.' })
class LikePoles extends Lodehound {
  override isAirborne(): boolean {
    return super.isAirborne() || this.hpFraction > 0.5;
  }
}
