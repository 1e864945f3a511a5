// The abilities of a trial's opponents. They use the same hooks and primitives as any talent.
import type { Hit } from '../../battle/hit.ts';
import type { Mark } from '../../battle/marks.ts';
import type { Move } from '../../battle/move.ts';
import type { StageChange } from '../../battle/stages.ts';
import { PokemonBase } from '../../battle/views/pokemon-base.ts';
import type { Ailment, DamageCause, Stat, Terrain, TypeName, Weather } from '../../battle/vocabulary.ts';

type Ability = typeof PokemonBase;

const summonsWeather = (weather: Weather): Ability =>
  class extends PokemonBase {
    override onEntry(): void {
      this.field.setWeather(weather);
    }
  };

const summonsTerrain = (terrain: Terrain): Ability =>
  class extends PokemonBase {
    override onEntry(): void {
      this.field.setTerrain(terrain);
    }
  };

const inflictsOnContact = (status: Ailment): Ability =>
  class extends PokemonBase {
    override onStruck(hit: Hit): void {
      if (hit.move.has('contact') && this.chance(0.3)) this.foe.inflict(status);
    }
  };

const absorbs = (type: TypeName): Ability =>
  class extends PokemonBase {
    override blocksMove(move: Move): boolean {
      return move.type === type;
    }

    override onBlock(move: Move): void {
      if (move.type === type && !this.hasMark('guard')) this.heal(this.maxHp / 4);
    }
  };

export const ABILITIES: Readonly<Record<string, Ability>> = {
  Drought: summonsWeather('sun'),
  Drizzle: summonsWeather('rain'),
  'Sand Stream': summonsWeather('sand'),
  'Snow Warning': summonsWeather('snow'),
  'Electric Surge': summonsTerrain('electric'),
  'Grassy Surge': summonsTerrain('grassy'),
  'Misty Surge': summonsTerrain('misty'),
  'Psychic Surge': summonsTerrain('psychic'),
  'Flame Body': inflictsOnContact('burn'),
  Static: inflictsOnContact('paralysis'),
  'Poison Point': inflictsOnContact('poison'),
  'Water Absorb': absorbs('Water'),
  'Volt Absorb': absorbs('Electric'),
  Intimidate: class extends PokemonBase {
    override onEntry(): void {
      this.foe.boost('attack', -1);
    }
  },
  'Rough Skin': class extends PokemonBase {
    override onStruck(hit: Hit): void {
      if (hit.move.has('contact')) this.foe.damage(this.foe.maxHp / 8);
    }
  },
  Levitate: class extends PokemonBase {
    override isAirborne(): boolean {
      return true;
    }
  },
  Sturdy: class extends PokemonBase {
    override survivesLethal(cause: DamageCause): boolean {
      return (cause === 'strike' || cause === 'confusion') && this.hp === this.maxHp;
    }
  },
  'Speed Boost': class extends PokemonBase {
    override onTurnEnd(): void {
      this.boost('speed', 1);
    }
  },
  Technician: class extends PokemonBase {
    override getPower(move: Move): number {
      return super.getPower(move) * (move.power <= 60 ? 1.5 : 1);
    }
  },
  Multiscale: class extends PokemonBase {
    override getDamageTaken(hit: Hit): number {
      return super.getDamageTaken(hit) * (this.hp === this.maxHp && hit.move.power > 0 ? 0.5 : 1);
    }
  },
  'Marvel Scale': class extends PokemonBase {
    override getStat(stat: Stat): number {
      return super.getStat(stat) * (stat === 'defense' && this.hasStatus() ? 1.5 : 1);
    }
  },
  Defiant: class extends PokemonBase {
    override onStageChanged(change: StageChange): void {
      if (change.byFoe && change.delta < 0) this.boost('attack', 2);
    }
  },
  Protean: class extends PokemonBase {
    override onBeforeMove(move: Move): void {
      if (move.has('typeless') || this.types.join() === move.type) return;
      if (this.once('Protean')) this.setTypes([move.type]);
    }
  },
  'Magic Guard': class extends PokemonBase {
    override getIndirectDamage(amount: number, cause: DamageCause): number {
      return cause === 'confusion' ? amount : 0;
    }
  },
  Infiltrator: class extends PokemonBase {
    override bypassesMark(_move: Move, mark: Mark): boolean {
      return mark.has('screen') || mark.has('decoy');
    }
  },
  Aftermath: class extends PokemonBase {
    override onStruck(hit: Hit): void {
      if (this.hp === 0 && hit.move.has('contact')) this.foe.damage(this.foe.maxHp / 4);
    }
  },
};
