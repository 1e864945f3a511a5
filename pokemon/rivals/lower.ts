// The foot of the ladder. Each rival shows one thing that a wish can do.
import { type Rival, spread } from './creature.ts';

export const LOWER_RIVALS: readonly Rival[] = [
  {
    id: 'dozel',
    title: 'The Meadow Napper',
    blurb: 'It means to fight, but every third turn it nods off. Hit it while it snores.',
    rating: 710,
    birth: { species: 'Dozel', types: ['Normal'], stats: spread(95, 75, 75, 50, 75, 40) },
    talents: [
      `@Increment({ name: 'Catnap', effect: 'Every third turn it naps instead of moving, and recovers 1/8 of its HP.' })
class Catnap extends Dozel {
  private isNapTime(): boolean {
    return this.field.turn % 3 === 0;
  }

  override canAct(move: Move): boolean {
    return super.canAct(move) && !this.isNapTime();
  }

  override onTurnEnd(): void {
    super.onTurnEnd();
    if (!this.isNapTime()) return;
    this.say('Zzz...');
    this.heal(this.maxHp / 8);
  }
}`,
      `@Increment({ name: 'Pillow Flop', effect: "Flops on the foe, and lowers the foe's Speed by one stage." })
class PillowFlop extends Dozel {
  @Move({ type: 'Normal', category: 'Physical', power: 70, tags: ['contact'] })
  pillowFlop(): void {
    if (this.strike().landed) this.secondary(1, () => this.foe.boost('speed', -1));
  }
}`,
    ],
  },
  {
    id: 'bumbleclerk',
    title: 'The Honey Accountant',
    blurb: 'Each sting leaves a drop of honey on you. Then it comes to collect.',
    rating: 920,
    birth: { species: 'Bumbleclerk', types: ['Bug', 'Fairy'], stats: spread(80, 80, 80, 85, 80, 85) },
    talents: [
      `@Increment({ name: 'Honey Sting', effect: 'Leaves a drop of Honey on the foe, up to 3. Each drop takes 10% of its Speed.' })
class HoneySting extends Bumbleclerk {
  @Move({ type: 'Bug', category: 'Physical', power: 65, tags: ['contact'] })
  honeySting(): void {
    if (!this.strike().landed) return;
    this.foe.mark('Honey', { maxStacks: 3, hooks: {
      getStat: (value, stat, holder) => (stat === 'speed' ? value * (1 - holder.stacksOf('Honey') / 10) : value),
    } });
  }
}`,
      `@Increment({ name: 'Collect', effect: 'Takes back all Honey on the foe. Each drop adds 30 power, and heals 1/16 of its own HP.' })
class Collect extends Bumbleclerk {
  @Move({ type: 'Fairy', category: 'Special', power: 40 })
  collect(): void {
    const drops = this.foe.stacksOf('Honey');
    if (!this.strike({ power: 40 + 30 * drops }).landed) return;
    this.foe.unmark('Honey');
    this.heal((drops * this.maxHp) / 16);
  }
}`,
    ],
  },
  {
    id: 'kettleback',
    title: 'The Simmering Tortoise',
    blurb: 'Every hit brings it closer to the boil. Finish it before it whistles.',
    rating: 1080,
    birth: { species: 'Kettleback', types: ['Water', 'Fire'], stats: spread(85, 60, 95, 75, 85, 35) },
    talents: [
      `@Increment({ name: 'Simmer', effect: 'Gains Pressure from each hit it takes, up to 3.' })
class Simmer extends Kettleback {
  override onStruck(hit: Hit): void {
    super.onStruck(hit);
    this.mark('Pressure', { maxStacks: 3 });
  }
}`,
      `@Increment({ name: 'Boil Over', effect: 'Spends all Pressure, for 30 more power each. With 3 it also burns the foe.' })
class BoilOver extends Kettleback {
  @Move({ type: 'Water', category: 'Special', power: 30, tags: ['sound'] })
  boilOver(): void {
    const pressure = this.stacksOf('Pressure');
    this.unmark('Pressure');
    if (this.strike({ power: 30 + 30 * pressure }).landed && pressure === 3) this.foe.inflict('burn');
  }
}`,
    ],
  },
  {
    id: 'voltaur',
    title: 'The Storm Ram',
    blurb: 'It paws the ground for a turn, then charges. You will see it coming.',
    rating: 1220,
    birth: { species: 'Voltaur', types: ['Electric'], stats: spread(95, 105, 85, 65, 85, 75) },
    talents: [
      `@Increment({ name: 'Thunder Run', effect: 'Winds up for a turn and charges on the next. In between it takes half damage from attacks.' })
class ThunderRun extends Voltaur {
  @Move({ type: 'Electric', category: 'Physical', power: 140, tags: ['contact'] })
  thunderRun(): void {
    if (this.lockMove(2) === 1) {
      this.say('Sparks gather on its horns.');
      this.mark('Braced', { turns: 2, hooks: { getDamageTaken: (damage) => damage / 2 } });
      return;
    }
    this.unmark('Braced');
    this.strike();
  }
}`,
      `@Increment({ name: 'Hoofquake', effect: "Shakes the ground. Has a 30% chance to lower the foe's Defense by one stage." })
class Hoofquake extends Voltaur {
  @Move({ type: 'Ground', category: 'Physical', power: 70, tags: ['quake'] })
  hoofquake(): void {
    if (this.strike().landed) this.secondary(0.3, () => this.foe.boost('defense', -1));
  }
}`,
      `@Increment({ name: 'Crackling Wool', effect: 'A foe that touches it loses 1/16 of its HP.' })
class CracklingWool extends Voltaur {
  override onStruck(hit: Hit): void {
    super.onStruck(hit);
    if (hit.move.has('contact')) this.foe.damage(this.foe.maxHp / 16);
  }
}`,
    ],
  },
  {
    id: 'mantisse',
    title: 'The Two-Stance Duellist',
    blurb: 'It guards on odd turns and lunges on even ones. Learn the rhythm.',
    rating: 1350,
    birth: { species: 'Mantisse', types: ['Fighting', 'Grass'], stats: spread(85, 100, 85, 55, 80, 90) },
    talents: [
      `@Increment({ name: 'Reed and Thorn', effect: 'On odd turns it takes 0.6 times the damage from attacks. On even turns it deals and takes 1.3 times the damage.' })
class ReedAndThorn extends Mantisse {
  override onTurnStart(): void {
    super.onTurnStart();
    if (this.field.turn % 2 === 1) {
      this.mark('Reed Stance', { turns: 1, hooks: { getDamageTaken: (damage) => damage * 0.6 } });
      return;
    }
    this.mark('Thorn Stance', { turns: 1, hooks: {
      getDamageDealt: (damage) => damage * 1.3,
      getDamageTaken: (damage) => damage * 1.3,
    } });
  }
}`,
      `@Increment({ name: 'Scythe Step', effect: 'A slash that raises its own Speed by one stage in Reed Stance.' })
class ScytheStep extends Mantisse {
  @Move({ type: 'Grass', category: 'Physical', power: 70, tags: ['contact', 'slice'] })
  scytheStep(): void {
    if (this.strike().landed && this.hasMark('Reed Stance')) this.boost('speed', 1);
  }
}`,
      `@Increment({ name: 'Riposte', effect: 'Moves last. Has twice the power if it was hit this turn.' })
class Riposte extends Mantisse {
  @Move({ type: 'Rock', category: 'Physical', power: 50, priority: -3, tags: ['contact'] })
  riposte(): void {
    this.strike({ power: this.history.hitThisTurn ? 100 : 50 });
  }
}`,
    ],
  },
];
