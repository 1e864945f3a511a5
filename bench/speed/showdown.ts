// The yardstick: Pokémon Showdown's simulator, driven directly, with no streams, validator or server around it.
import { Battle, Dex, type PokemonSet, toID } from '@pkmn/sim';
import { SeededLuck } from '../../engine/guest/luck.ts';
import { median, medianMs } from '../measure.ts';
import { ms, perSecond, row } from './table.ts';

const species = Dex.species.all().filter(({ isNonstandard, forme, num }) => !isNonstandard && !forme && num > 0);
const attacks = Dex.moves
  .all()
  .filter(
    (move) =>
      !move.isNonstandard && move.basePower > 0 && !move.selfSwitch && !move.selfdestruct && move.target === 'normal',
  );
const spread = (value: number): PokemonSet['evs'] => ({
  hp: value,
  atk: value,
  def: value,
  spa: value,
  spd: value,
  spe: value,
});

/** Plays one-on-one battles with four random attacks and random choices, and returns their turns. */
function showdownBattles(count: number, seed: number): number {
  const luck = new SeededLuck(seed);
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(luck.roll() * items.length)] as Item;
  const team = (): PokemonSet[] => {
    const { name, abilities } = pick(species);
    const moves = Array.from({ length: 4 }, () => pick(attacks).id);
    return [
      {
        name,
        species: name,
        ability: abilities[0],
        item: '',
        nature: 'Hardy',
        gender: '',
        level: 100,
        moves,
        evs: spread(0),
        ivs: spread(31),
      },
    ];
  };
  let turns = 0;
  for (let index = 0; index < count; index++) {
    const battle = new Battle({
      formatid: toID('gen9customgame'),
      seed: `1,2,${seed % 65536},${index}`,
      p1: { team: team() },
      p2: { team: team() },
    });
    while (!battle.ended) {
      const choices = battle.sides.map(({ activeRequest: request }) => {
        const moves = request && 'active' in request ? (request.active[0]?.moves ?? []) : [];
        const allowed = moves.flatMap(({ disabled }, slot) => (disabled ? [] : [`move ${slot + 1}`]));
        return allowed.length > 0 ? pick(allowed) : 'default';
      });
      battle.makeChoices(...choices);
    }
    turns += battle.turn;
  }
  return turns;
}

export interface Yardstick {
  /** For 100 battles. */
  readonly ms: number;
  readonly turnsASecond: number;
}

export async function measureShowdown(): Promise<Yardstick> {
  const turns: number[] = [];
  const spentMs = await medianMs(7, 5, (seed) => turns.push(showdownBattles(100, seed)));
  const turnsASecond = (median(turns) / spentMs) * 1000;
  row(
    "Showdown's 100 battles",
    ms(spentMs),
    `${(median(turns) / 100).toFixed(1)} turns a battle, ${perSecond(turnsASecond)}`,
  );
  return { ms: spentMs, turnsASecond };
}
