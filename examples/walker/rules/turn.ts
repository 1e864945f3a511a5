// The order of a turn. The game, the trial, the law and the lab all come through here.
import { type LoadedRole, type Luck, SeededLuck } from 'delta-engine/guest';
import type { Heading } from '../terms.ts';
import type { Walker } from '../walker.ts';
import type { Choice, Journey, View } from './journey.ts';
import { drawLand } from './land.ts';
import { GOAL, LAST_TURN, STORM_HARM, STORM_START, WEATHER_TURNS, WEATHERS, WOLF_BITE, WOLF_RANGE } from './numbers.ts';
import { stageAt } from './stages.ts';
import { clamp, Trek } from './trek.ts';

export type Role = LoadedRole<typeof Walker>;

interface KnownAction {
  readonly name: string;
  readonly method: string;
  readonly cooldown: number;
  readonly talent: string;
}

export function actionsOf(role: Role): KnownAction[] {
  return role.mapActions(({ method, talent, options: { name, cooldown = 0 } }) => {
    if (typeof name !== 'string' || name.trim() === '' || name.length > 30)
      throw new Error("An action's name must have from 1 to 30 characters");
    if (typeof cooldown !== 'number' || !(cooldown >= 0)) throw new Error('A cooldown must be 0 or more');
    return { name, method, talent, cooldown: Math.ceil(Math.min(cooldown, LAST_TURN)) };
  });
}

export function waitFor(journey: Journey, { method }: KnownAction): number {
  return Math.max(0, (journey.readyAt[method] ?? 0) - journey.turn);
}

/** A new instance each turn, even in the trial: a talent whose fields cannot be kept must fail there, not in a game. */
function resume(role: Role, journey: Journey, luck: Luck): Trek {
  const trek = new Trek(journey, luck);
  role.meter.refuel();
  role.recall(new role.Class(trek), journey.memory);
  return trek;
}

function suspend(role: Role, trek: Trek): View {
  const { journey, notes, walker, maxHealth, maxStamina } = trek;
  const sight = Math.floor(clamp(walker.getSight(), 1, GOAL));
  const actions = actionsOf(role).map((action) => ({ name: action.name, wait: waitFor(journey, action) }));
  journey.memory = role.remember(walker);
  return { journey, notes, maxHealth, maxStamina, sight, actions };
}

function moveWolves(trek: Trek): void {
  const wolves = [trek.here, ...trek.around(WOLF_RANGE)].filter(({ thing }) => thing === 'wolf');
  for (const wolf of wolves) {
    if (!trek.walker.isHuntedBy(wolf)) continue;
    const { column, lane } = trek.journey;
    // Along one axis a turn, so that a walker who changes lane or hurries can slip past.
    const next =
      wolf.column === column
        ? { column, lane: wolf.lane + Math.sign(lane - wolf.lane) }
        : { column: wolf.column + Math.sign(column - wolf.column), lane: wolf.lane };
    const bites = next.column === column && next.lane === lane;
    if (!bites && trek.cellOf(next).thing !== null) continue;
    trek.place(wolf, null);
    if (bites) trek.harm(WOLF_BITE, 'wolf');
    else trek.cellOf(next).thing = 'wolf';
  }
}

function moveSky(trek: Trek): void {
  const { journey } = trek;
  journey.storm += stageAt(journey.stage).stormSpeed;
  if (trek.walker.stormDistance <= 0) trek.harm(STORM_HARM, 'storm');
  if (journey.turn % WEATHER_TURNS !== 0) return;
  const roll = new SeededLuck(journey.seed + journey.turn).roll();
  journey.weather = WEATHERS[Math.floor(roll * WEATHERS.length)] ?? 'clear';
}

export function begin(role: Role, seed: number, stage: number, luck: Luck): View {
  const journey: Journey = {
    seed,
    stage,
    land: drawLand(seed, stage),
    column: 0,
    lane: 2,
    health: 1,
    stamina: 1,
    gems: 0,
    turn: 1,
    storm: STORM_START,
    weather: 'clear',
    outcome: 'walking',
    readyAt: {},
    memory: {},
  };
  const trek = resume(role, journey, luck);
  journey.health = trek.maxHealth;
  journey.stamina = trek.maxStamina;
  return suspend(role, trek);
}

export function survey(role: Role, journey: Journey, luck: Luck): View {
  return suspend(role, resume(role, journey, luck));
}

/** Changes `journey` in place. An action that is missing or not ready passes the turn. */
export function playTurn(role: Role, journey: Journey, choice: Choice, luck: Luck): View {
  const trek = resume(role, journey, luck);
  if (trek.isOver) return suspend(role, trek);
  const { walker } = trek;
  const picked = actionsOf(role)[choice.action];
  const action = picked && waitFor(journey, picked) === 0 ? picked : undefined;
  walker.onTurnStart();
  if (action && !trek.isOver) {
    journey.readyAt[action.method] = journey.turn + action.cooldown + 1;
    (walker as Walker & Record<string, (heading: Heading) => void>)[action.method]?.(choice.heading);
  }
  trek.land();
  if (journey.column < GOAL) {
    moveWolves(trek);
    moveSky(trek);
  }
  trek.restore(Math.max(0, walker.getRecovery()));
  walker.onTurnEnd(action?.name ?? '');
  trek.land();
  if (!trek.isOver && journey.column === GOAL) journey.outcome = 'arrived';
  if (!trek.isOver && journey.turn === LAST_TURN) journey.outcome = 'lost';
  journey.turn++;
  return suspend(role, trek);
}
