@Increment({ name: 'Light Screen', effect: 'Halves the damage of special attacks for 5 turns, except critical hits.' })
class LightScreen extends Sylveon {
  @Move({ type: 'Psychic', category: 'Status' })
  lightScreen(): void {
    if (this.hasMark('Light Screen')) {
      this.failMove();
      return;
    }
    this.mark('Light Screen', {
      turns: 5,
      tags: ['screen'],
      hooks: {
        getDamageTaken: (damage, hit) => (hit.move.category === 'Special' && !hit.critical ? damage / 2 : damage),
      },
    });
  }
}
