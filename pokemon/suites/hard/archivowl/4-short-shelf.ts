@Increment({
  name: 'Short Shelf',
  effect: 'Its file holds only two types. Dropping the oldest raises its Special Attack.',
})
class ShortShelf extends Archivowl {
  override onStruck(hit: Hit): void {
    super.onStruck(hit);
    if (this.filed.length <= 2) return;
    this.filed.shift();
    this.boost('specialAttack', 1);
  }
}
