@Increment({
  name: 'Metamorphosis',
  effect: 'A weak larva for 2 turns, a tough pupa for 2, and then a fast flying adult.',
})
class Metamorphosis extends Chrysalith {
  private growth = 0;

  private form(): 'larva' | 'pupa' | 'adult' {
    if (this.growth < 2) return 'larva';
    return this.growth < 4 ? 'pupa' : 'adult';
  }

  override onTurnEnd(): void {
    super.onTurnEnd();
    this.growth++;
  }

  override getPower(move: Move): number {
    return super.getPower(move) * (this.form() === 'larva' ? 0.75 : 1);
  }

  override getDamageTaken(hit: Hit): number {
    return super.getDamageTaken(hit) * (this.form() === 'pupa' ? 0.5 : 1);
  }

  override getStat(stat: Stat): number {
    return super.getStat(stat) * (stat === 'speed' ? { larva: 1, pupa: 0.5, adult: 2 }[this.form()] : 1);
  }

  override getTypes(): readonly TypeName[] {
    return this.form() === 'adult' ? ['Bug', 'Flying'] : super.getTypes();
  }
}
