@Increment({ name: 'Ice Fang', effect: 'Has a 10% chance to freeze, and a 10% chance to make the foe flinch.' })
class IceFang extends Gyarados {
  @Move({ type: 'Ice', category: 'Physical', power: 65, accuracy: 95, tags: ['contact', 'bite'] })
  iceFang(): void {
    if (!this.strike().landed) return;
    this.secondary(0.1, () => this.foe.inflict('freeze'));
    this.secondary(0.1, () => this.foe.inflict('flinch'));
  }
}
