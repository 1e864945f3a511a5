@Increment({
  name: 'Catalogue',
  effect: 'It files the type of each hit it takes, and takes 30% less from filed types.',
})
class Catalogue extends Archivowl {
  private filed: TypeName[] = [];

  override onStruck(hit: Hit): void {
    super.onStruck(hit);
    if (!this.filed.includes(hit.move.type)) this.filed.push(hit.move.type);
  }

  override getDamageTaken(hit: Hit): number {
    return super.getDamageTaken(hit) * (this.filed.includes(hit.move.type) ? 0.7 : 1);
  }
}
