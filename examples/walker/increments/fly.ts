@Increment({ name: 'Fly', effect: 'Flies three tiles for 2 stamina each, touching only the last. Every third turn.' })
class Fly extends Walker {
  @Skill({ name: 'Fly', cooldown: 2 })
  fly(heading: Heading): void {
    for (let flown = 0; flown < 3; flown++) if (!this.step(heading, 'fly')) return;
  }
}
