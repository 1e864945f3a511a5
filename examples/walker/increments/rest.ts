@Increment({ name: 'Rest', effect: 'Stays put, and regains 5 stamina and 1 health.' })
class Rest extends Walker {
  @Skill({ name: 'Rest' })
  rest(): void {
    this.restore(5);
    this.heal(1);
  }
}
