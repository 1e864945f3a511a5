@Increment({ name: 'Puffball', effect: 'Plants 2 spores. Any that do not fit poison the foe.' })
class Puffball extends Mycelord {
  @Move({ type: 'Grass', category: 'Status', accuracy: 90, tags: ['powder'] })
  puffball(): void {
    if (!this.strike().landed) return;
    if (this.spores > 2) this.foe.inflict('poison');
    this.spores = Math.min(4, this.spores + 2);
  }
}
