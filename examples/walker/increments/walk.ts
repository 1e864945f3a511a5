@Increment({ name: 'Walk', effect: 'Takes one step.' })
class Walk extends Walker {
  @Skill({ name: 'Walk' })
  walk(heading: Heading): void {
    this.step(heading);
  }
}
