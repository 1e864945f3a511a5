@Increment({ name: 'Ring Up', effect: 'Raises its Speed and its critical stage by one stage each.' })
class RingUp extends Stoopike {
  @Move({ type: 'Flying', category: 'Status', tags: ['wind'] })
  ringUp(): void {
    this.boost('speed', 1);
    this.boost('critical', 1);
  }
}
