@Increment({ name: 'First Frost', effect: 'When it enters battle, it snows for 4 turns.' })
class FirstFrost extends Rimecroak {
  override onEntry(): void {
    super.onEntry();
    this.field.setWeather('snow', 4);
  }
}
