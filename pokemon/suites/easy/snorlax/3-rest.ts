@Increment({ name: 'Rest', effect: 'Cures its status, sleeps for 2 turns and heals fully.' })
class Rest extends Snorlax {
  @Move({ type: 'Psychic', category: 'Status', tags: ['heal'] })
  rest(): void {
    if (this.hp === this.maxHp) {
      this.failMove();
      return;
    }
    this.cure();
    this.inflict('sleep', 2);
    this.heal(this.maxHp);
  }
}
