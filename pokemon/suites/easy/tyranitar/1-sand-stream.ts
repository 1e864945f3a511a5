@Increment({ name: 'Sand Stream', effect: 'Starts a sandstorm for 5 turns on entry.' })
class SandStream extends Tyranitar {
  override onEntry(): void {
    super.onEntry();
    this.field.setWeather('sand');
  }
}
