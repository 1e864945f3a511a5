@Increment({ name: 'Run', effect: 'Takes two steps in one turn.' })
class Run extends Walker {
  @Skill({ name: 'Run' })
  run(heading: Heading): void {
    if (this.step(heading, 'run')) this.step(heading, 'run');
  }
}
