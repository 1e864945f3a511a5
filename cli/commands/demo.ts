import type { Engine } from '../../engine/engine.ts';
import type { World } from '../../engine/world.ts';
import { battle } from '../../pokemon/battle.ts';
import { movesOf } from '../../pokemon/moves.ts';
import { pokemon } from '../../pokemon/world.ts';
import { colors, type Outcome } from '../output.ts';
import { battleLog } from '../views/battle-log.ts';
import { roleText } from '../views/role.ts';
import { withEngine } from '../wiring.ts';
import { growthOutcome } from './grow.ts';

const WISHES = [
  'Let me learn a talent to burn the enemy',
  'Learn a new move Rayquazalize, which switches my type to Dragon and protects me from the next attack',
];

const NEXT_STEPS = `Now grow your own:
  npx delta-engine new Green-Bug --types Bug -o bug.role.json
  npx delta-engine wish bug.role.json "heal a little at the end of every turn"`;

export function demo(): Promise<Outcome> {
  return withEngine(pokemon, { proxy: 'offline' }, async (engine) => {
    let role = await engine.create({ species: 'Green-Bug', types: ['Bug'] });
    const sections = [roleText(role, pokemon as World)];
    const outcomes: Outcome[] = [];
    for (const wish of WISHES) {
      const result = await engine.evolve(role, wish);
      if (result.status === 'evolved') role = result.role;
      const outcome = await growthOutcome(engine as Engine, result);
      outcomes.push(outcome);
      sections.push(colors.bold(colors.cyan(`> ${wish}`)), await outcome.text());
    }
    const rival = await engine.create({ species: 'Grey-Crab', types: ['Water'] });
    const report = await battle(engine, role, rival, {
      movesA: movesOf(role)
        .map(({ name }) => name)
        .reverse(),
    });
    return {
      json: { wishes: outcomes.map(({ json }) => json), battle: report },
      text: () => [...sections, battleLog(report), NEXT_STEPS].join('\n\n'),
      refused: outcomes.some(({ refused }) => refused),
    };
  });
}
