@Increment({
  name: 'Wading Legs',
  effect:
    'In low stance it is grounded and not Flying, and the foe cannot lower its stages. In high stance it is faster.',
})
class WadingLegs extends Duelheron {
  override getTypes(): readonly TypeName[] {
    const types = super.getTypes();
    return this.stance === 'low' ? types.filter((type) => type !== 'Flying') : types;
  }

  override getStageChange(change: StageChange): number {
    const delta = super.getStageChange(change);
    return this.stance === 'low' && change.byFoe && delta < 0 ? 0 : delta;
  }

  override getStat(stat: Stat): number {
    return super.getStat(stat) * (stat === 'speed' && this.stance === 'high' ? 1.5 : 1);
  }
}
