@Increment({ name: 'Creeping Frost', effect: 'Adds frost, which slows the foe. The third layer freezes it.' })
class CreepingFrost extends Glaciarch {
  @Move({ type: 'Ice', category: 'Special', power: 45, accuracy: 100 })
  creepingFrost(): void {
    if (!this.strike().landed) return;
    this.secondary(1, () => {
      this.foe.mark('Frost', {
        hooks: {
          getStat: (value, stat, holder) => (stat === 'speed' ? value * (1 - holder.stacksOf('Frost') / 5) : value),
        },
      });
      if (this.foe.stacksOf('Frost') < 3) return;
      this.foe.unmark('Frost');
      this.foe.inflict('freeze');
    });
  }
}
