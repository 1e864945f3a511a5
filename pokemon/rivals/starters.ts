import { type Creature, spread } from './creature.ts';

export const STARTERS: readonly Creature[] = [
  {
    id: 'kindlekit',
    blurb: 'A quick fox kit whose temper warms with every hit it takes.',
    birth: { species: 'Kindlekit', types: ['Fire'], stats: spread(75, 80, 70, 100, 75, 100) },
    talents: [
      `@Increment({ name: 'Hot Temper', effect: 'Its Fire moves gain 10% power for each hit it has taken, up to 30%.' })
class HotTemper extends Kindlekit {
  override getPower(move: Move): number {
    const heat = move.type === 'Fire' ? Math.min(this.history.hitsTaken, 3) : 0;
    return super.getPower(move) * (1 + heat / 10);
  }
}`,
    ],
  },
  {
    id: 'brookpup',
    blurb: 'A sturdy otter pup that brings its own weather.',
    birth: { species: 'Brookpup', types: ['Water'], stats: spread(95, 75, 85, 90, 85, 70) },
    talents: [
      `@Increment({ name: 'Cloudburst', effect: 'A splash of water that makes it rain for 3 turns.' })
class Cloudburst extends Brookpup {
  @Move({ type: 'Water', category: 'Special', power: 45 })
  cloudburst(): void {
    if (this.strike().landed) this.field.setWeather('rain', 3);
  }
}`,
    ],
  },
  {
    id: 'burrbud',
    blurb: 'A prickly seedling that wins by hanging on.',
    birth: { species: 'Burrbud', types: ['Grass'], stats: spread(90, 95, 95, 70, 85, 65) },
    talents: [
      `@Increment({ name: 'Cling Burr', effect: "Sticks a burr on the foe, which saps 1/16 of the foe's HP each turn for 4 turns." })
class ClingBurr extends Burrbud {
  @Move({ type: 'Grass', category: 'Physical', power: 40 })
  clingBurr(): void {
    if (!this.strike().landed) return;
    this.foe.mark('Burr', { turns: 4, maxStacks: 1, hooks: {
      onTurnEnd: (holder) => this.drain(holder.damage(holder.maxHp / 16)),
    } });
  }
}`,
    ],
  },
  {
    id: 'zipwing',
    blurb: 'A restless swift that likes to have the first word.',
    birth: { species: 'Zipwing', types: ['Electric', 'Flying'], stats: spread(70, 85, 70, 90, 70, 115) },
    talents: [
      `@Increment({ name: 'Head Start', effect: 'Its attacks have 1.2 times their power when it moves before the foe.' })
class HeadStart extends Zipwing {
  override getPower(move: Move): number {
    return super.getPower(move) * (this.foe.history.pendingMove ? 1.2 : 1);
  }
}`,
    ],
  },
];
