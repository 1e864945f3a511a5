@Increment({
  name: 'High Lob',
  effect:
    "Throws a stone that comes down at the end of the second turn after this one, and deals indirect damage of 1/4 of the foe's max HP. Fails while a stone is in the air.",
})
class HighLob extends Trebuck {
  @Move({ type: 'Rock', category: 'Status' })
  highLob(): void {
    if (this.field.hasMark('High Lob')) {
      this.failMove();
      return;
    }
    this.field.mark('High Lob', {
      turns: 3,
      onEnd: (expired) => {
        if (expired) this.foe.damage(this.foe.maxHp / 4);
      },
    });
  }
}
