// From a request to a whole talent: its kind, its rules, and the stats and the name that the wish left open.
import { MAX_TAGS } from '../../battle/limits.ts';
import { compose, effectsOf } from './compose/index.ts';
import { withoutRestatements } from './compose/restatements.ts';
import { TIRING } from './effects/move-shape.ts';
import type { Context } from './grammar/clause.ts';
import { withoutVariables } from './grammar/formulas.ts';
import { phrasesOf } from './grammar/phrases.ts';
import { type Statement, statementsOf } from './grammar/sentences.ts';
import { refuseLostVolley, refuseMisreadings } from './misreadings.ts';
import { attempt, NotUnderstood, quoted, refuse, settled } from './refusal.ts';
import { rephrased } from './rephrase/index.ts';
import type { Request } from './request.ts';
import type { Hints, Move, MoveStats, Rule, Talent, TalentKind } from './tree.ts';
import type { Item } from './words/item.ts';
import { type Names, nameKey, scan } from './words/scan.ts';
import { isSelective } from './write/move-filter.ts';

/** What a wish may lean on. */
export interface Background extends Pick<Context, 'states'> {
  readonly names: Names;
  readonly birth: { readonly type: Move['type']; readonly category: 'Physical' | 'Special' };
  /** A name like this one that no talent or move has yet. */
  freeName(name: string): string;
}

const USUAL_POWER = 80;
/** "Something that goes first" is one attack, and says nothing of the others. */
const ONE_THING =
  /^(?:something|smth|sth|an?|one|hits|strikes|goes|never misses|always (?:hits|crits|goes)|steal|suck|slurp|drain|sap|drink|siphon) |^(?:\w+ ){1,2}that |\bthis (?:move|attack)\b/i;
/** Rule books write of a move as "the user" and "the target", or open with its verb. An ability has "this Pokémon". */
const isMoveText = (text: string): boolean =>
  /\bthis (?:move|attack)\b/i.test(text) ||
  (/^(?=[A-Z]).*\b[Tt]he (?:user|target|foe)\b|^(?:[A-Z][a-z]+s|Power|Deal|Always|Never|User|Cannot|Can't) /.test(
    text,
  ) &&
    !/\b(?:th(?:is|e) pok[eé]mon|ability|i|my|me|(?<!always |user |target )moves|attacks|whenever|(?:each|every) time)\b|^(?:when|while|on|at|upon) (?!(?:a )?hit(?:ting)?,)/i.test(
      text,
    ));
const SPEAKS_OF_STRIKE =
  /\b(?:after|before|upon) (?:the |dealing |doing |inflicting )?(?:damage|attack|hit|strik)(?:t?ing)?\b|\bthis attack\b|\beach hit\b|\b(?:up)?on (?:a )?(?:successful )?hit\b|\b(?:if|when|whenever|once|after) (?:it|this|th(?:is|e) (?:move|attack)) (?:successfully )?(?:hits|lands|connects|strikes|(?:deals|does) damage)\b(?! (?:me|the user|this pok))/i;
const TAG_SPELLINGS: Readonly<Record<string, string>> = { slicing: 'slice', biting: 'bite', punching: 'punch' };

function statedStats(rules: readonly Rule[], { stats: printed = {}, isAltered }: Request): MoveStats {
  const stated: Record<string, unknown> = {};
  const tags = [...(printed.tags ?? [])];
  for (const effect of effectsOf(rules)) {
    for (const [key, value] of Object.entries(effect.kind === 'trait' ? effect.stats : {})) {
      if (key === 'tags') tags.push(...(value as string[]));
      else if (stated[key] !== undefined && String(stated[key]) !== String(value))
        refuse(`The wish gives the move's ${key} twice.`);
      else stated[key] = value;
    }
  }
  if (isAltered) {
    const type = effectsOf(rules).find(({ kind, hints }) => kind === 'trait' && hints?.type)?.hints?.type;
    return { ...printed, ...(type && { type }), ...stated, tags };
  }
  const { accuracy, priority } = stated as MoveStats;
  for (const key of ['type', 'category', 'power'] as const) {
    if (printed[key] !== undefined && (stated[key] ?? printed[key]) !== printed[key])
      refuse(`The text and the stats disagree on the move's ${key}.`);
  }
  // "Usually goes first" agrees with any priority above 0.
  const agreed =
    priority === undefined || Math.sign(priority) === Math.sign(printed.priority ?? 0) ? printed.priority : priority;
  return { ...stated, ...printed, accuracy: accuracy ?? printed.accuracy, priority: agreed, tags };
}

/** What describes the move outranks what its effects suggest, and an earlier effect a later one. */
function hintsOf(statements: readonly Statement[]): Hints {
  const ranked = statements
    .map(({ effect }) => effect)
    .sort((first, second) => Number(second.kind === 'trait') - Number(first.kind === 'trait'));
  const all = ranked.map(
    ({ hints }) => Object.fromEntries(Object.entries(hints ?? {}).filter(([, value]) => value)) as Hints,
  );
  return { ...Object.assign({}, ...all.reverse()), requiredTags: all.flatMap(({ requiredTags = [] }) => requiredTags) };
}

function moveOf(rules: readonly Rule[], hints: Hints, request: Request, { birth }: Background): Move {
  const printed = request.stats;
  const stated = statedStats(rules, request);
  const usual: Hints = printed ? {} : hints;
  const effects = effectsOf(rules.filter(({ during, delay }) => !during && delay === undefined));
  const isCertain = rules.some(
    ({ chance, effects: [first] }) => chance === undefined && first?.kind === 'action' && first.rider,
  );
  const isRider =
    !isCertain &&
    rules.some(
      ({ chance, during, effects: [first] }) =>
        chance !== undefined && !during && first?.kind === 'action' && first.rider,
    );
  const isBare =
    rules.every(({ delay }) => delay === undefined) &&
    effects.every(
      (effect) =>
        effect.kind === 'trait' || effect.key === 'fail' || (effect.kind === 'modifier' && effect.moves?.self),
    );
  const isOnlyScenery = effects.some(
    (effect) =>
      effect.kind === 'trait' &&
      effect.words === '' &&
      effect.hints?.name &&
      !effect.hints.move &&
      // "Thunder that never misses" is an attack, but "log out" is none.
      !(effect.hints.type && effects.some((other) => other.words.startsWith('this move'))),
  );
  // A recharge is the price of a blow, and no move by itself.
  const deeds = effects.filter(({ kind, key }) => kind !== 'trait' && key !== 'fail');
  const isOnlyRecharge = deeds.length > 0 && deeds.every(({ words }) => words.startsWith('the user cannot act'));
  const isAttack = stated.category
    ? stated.category !== 'Status'
    : Boolean(
        stated.power ||
          hints.attack ||
          isRider ||
          (!printed && (isOnlyRecharge || SPEAKS_OF_STRIKE.test(request.text))) ||
          (!printed &&
            rules.some(({ conditions }) =>
              conditions.some(({ onFailure, words }) => onFailure || words === 'the target faints'),
            )) ||
          (isBare &&
            !isOnlyScenery &&
            (stated.type ?? hints.type ?? stated.priority ?? stated.accuracy ?? hints.power)),
      );
  if (!isAttack && isBare && !printed) refuse('I could not tell what this move should do.');
  const isPowered = effects.some(
    (effect) =>
      effect.kind === 'modifier' && effect.moves?.self && /Power|DamageDealt/.test(effect.changes[0]?.hook ?? ''),
  );
  if (!isAttack && (stated.power || stated.strikes || stated.critical || isPowered))
    refuse('A Status move deals no damage, so it can have no power, hits or critical hits.');
  const isFixed =
    effects.some((effect) => effect.kind === 'action' && effect.fixedDamage && effect.hints?.attack) &&
    !effects.some((effect) => effect.kind === 'trait' && effect.hints?.category);
  // Rule books print a power of 1 for an attack whose damage is fixed.
  const hasNoPower = isFixed && stated.power === 1;
  const isAsleep = rules.some(
    ({ during, conditions, effects: [first] }) =>
      !during &&
      conditions.some(
        ({ words, negated }) => words === 'the user is asleep' && Boolean(negated) === (first?.key === 'fail'),
      ),
  );
  const tags = [
    ...(stated.tags ?? []),
    ...(usual.tags ?? []).filter(
      (tag) => isAttack !== (tag === 'heal') || tag === 'sound' || tag === 'dance' || tag === 'powder',
    ),
    ...(hints.requiredTags ?? []),
    ...(isAsleep ? ['asleep'] : []),
  ];
  const category = stated.category ?? hints.requiredCategory;
  if (category !== (hints.requiredCategory ?? category))
    refuse(`Only a ${hints.requiredCategory} move uses the stat that this one replaces.`);
  const isSpecial = category === 'Special';
  const move: Move = {
    ...stated,
    type: stated.type ?? hints.type ?? birth.type,
    category: category ?? (isAttack ? (hints.category ?? birth.category) : 'Status'),
    power: hasNoPower
      ? undefined
      : (stated.power ??
        (isAttack && (hints.needsPower || (!printed && !isFixed)) ? (hints.power ?? USUAL_POWER) : undefined)),
    accuracy: stated.accuracy ?? usual.accuracy ?? 100,
    priority:
      stated.priority ?? (isAttack && ((usual.priority ?? 0) > 1 || stated.strikes) ? undefined : usual.priority),
    tags: [...new Set(tags.map((tag) => (Object.hasOwn(TAG_SPELLINGS, tag) && TAG_SPELLINGS[tag]) || tag))].filter(
      (tag) => !(isSpecial && !printed && tag === 'contact' && !stated.tags?.includes(tag)),
    ),
  };
  if ((move.tags?.length ?? 0) > MAX_TAGS - 3 || (move.power ?? 0) < 0 || move.accuracy <= 0)
    refuse("The move's stats are out of range.");
  refuseLostVolley(move, request);
  return move;
}

/** Rules that would be granted and never do anything. */
function refuseIdle(rules: readonly Rule[], { states }: Background): void {
  const isShielded = effectsOf(rules).some((effect) => effect.kind === 'modifier' && effect.markTag === 'guard');
  const canSurvive = effectsOf(rules).some((effect) => effect.kind === 'modifier' && effect.needsLimit);
  for (const rule of rules) {
    if (rule.trigger?.hook === 'onSurvive' && !canSurvive)
      refuse('Say that the user survives with 1 HP, and then what else happens.');
    for (const effect of rule.effects) {
      const rival = effect.kind === 'trait' && effectsOf(rules).find(({ words }) => effect.denies?.test(words));
      if (isShielded && !rule.during && effect.words.endsWith('the damage taken'))
        refuse('Behind a shield, no damage is taken to deal back.');
      if (rival) refuse(`The wish both asks for and rules out that ${rival.words}.`);
      if (effect.key === 'fail' && rule.conditions.length === 0 && rule.chance === undefined)
        refuse('I could not tell when the move should fail.');
      if (effect.kind !== 'state' || effect.standsAlone || states.has(effect.name.toLowerCase())) continue;
      const isUsed = rules.some(
        ({ during, conditions, trigger }) =>
          during === effect.name ||
          [...conditions, trigger].some((each) => each?.words.includes(JSON.stringify(effect.name))),
      );
      if (!isUsed) refuse(`Nothing says what ${quoted(effect.name)} does.`, effect.name);
    }
  }
}

/** The wish's own description if it has one. Else an attack is named after its type, and the rest after what they do. */
function madeUpName(kind: TalentKind, statements: readonly Statement[], hints: Hints): string {
  const traits = statements.flatMap(({ effect }) => (effect.kind === 'trait' ? [effect] : []));
  const type = traits.find(({ stats }) => stats.type)?.stats.type;
  const isPlainAttack = kind === 'move' && type && hints.attack && !traits.some((each) => each.hints?.name);
  return isPlainAttack ? `${type} Strike` : (hints.name ?? (kind === 'move' ? `${type ?? 'Wild'} Strike` : 'Knack'));
}

/** A shield that could be raised every turn would never be hit, so it tires as the official ones do. */
function withTiring(statements: readonly Statement[]): readonly Statement[] {
  const isShield = ({ effect }: Statement): boolean =>
    effect.kind === 'modifier' &&
    effect.usualDuration?.turns === 1 &&
    effect.changes[0]?.holder === 'user' &&
    !isSelective(effect.moves ?? {});
  const isLimit = ({ effect, qualifiers }: Statement): boolean =>
    /^(fail|charge)$/.test(effect.key ?? '') ||
    /(in a row|single time)$/.test(effect.words) ||
    qualifiers.some(({ once, chance }) => once ?? chance);
  const last = statements.at(-1);
  return last && statements.some(isShield) && !statements.some(isLimit)
    ? [...statements, { ...last, effect: TIRING, qualifiers: [], sentence: last.sentence + 1 }]
    : statements;
}

function talentAs(kind: TalentKind, request: Request, items: readonly Item[], background: Background): Talent {
  const all = statementsOf(items, request.text, {
    kind,
    states: background.states,
    isLenient: request.isLenient,
    hasStates: request.hasStates,
    looksAhead: request.scripted && kind === 'ability',
  });
  const stated = withoutRestatements(all);
  const statements = kind === 'move' && !request.stats ? withTiring(stated) : stated;
  const opening = statements[0]?.qualifiers ?? [];
  if (
    kind === 'move' &&
    !request.kind &&
    opening.some(({ trigger }) => trigger && !(isMoveText(request.text) && /Hit|Miss|AfterMove/.test(trigger.hook))) &&
    !opening.some(({ duration }) => duration)
  ) {
    throw new NotUnderstood('This reads as an ability, not as a move.', request.text, -1);
  }
  const hints = hintsOf(statements);
  const name = request.name ?? background.freeName(madeUpName(kind, statements, hints));
  const rules = compose(statements, kind, name, request.kind !== undefined);
  refuseIdle(rules, background);
  refuseMisreadings(statements, rules, request);

  if (kind === 'move') return { name, rules, move: moveOf(rules, hints, request, background) };
  if (hints.move || effectsOf(rules).every((effect) => effect.kind === 'trait'))
    refuse('I could not tell what this ability should do.');
  return { name, rules };
}

function refuseUnknown(items: readonly Item[], text: string): void {
  const unknown = [
    ...new Set(items.filter(({ senses }) => senses.unknown).map(({ start, end }) => text.slice(start, end))),
  ];
  if (unknown.length > 0)
    refuse(
      `I do not know ${unknown.slice(0, 6).map(quoted).join(', ')}${unknown.length > 6 ? ' and more' : ''}.`,
      text,
    );
}

/** A wish that does not say which it wants is an ability if it can be one, since a move can be made of almost anything. */
function talentOf(request: Request, terms: readonly Item[], background: Background): Talent {
  const { kind, text } = request;
  refuseUnknown(terms, text);
  const items = phrasesOf(terms);
  if (kind) return talentAs(kind, request, items, background);
  const ability = attempt(() => talentAs('ability', request, items, background));
  const isAbility = !(ability instanceof NotUnderstood);
  const isBookMove = isMoveText(text);
  if (isAbility && !isBookMove && !ONE_THING.test(text)) return ability;
  const move = attempt(() => talentAs('move', request, items, background));
  if (move instanceof NotUnderstood) {
    if (isAbility && !/\bthis (?:move|attack)\b/i.test(text)) return ability;
    if (isAbility) throw move;
    throw move.progress >= ability.progress ? move : ability;
  }
  const isPlainAttack = move.move?.power && !move.rules.some(({ during }) => during);
  // "Prevents paralysis" would last a few turns as a move, and nothing says that it should end.
  const lasting = effectsOf(move.rules).find((effect) => effect.kind === 'state');
  const isMadeToLast = lasting?.holder === 'user' && isAbility && !ability.rules.some(({ during }) => during);
  const isMove =
    isPlainAttack || lasting?.holder === 'foe' || (isBookMove && (!isMadeToLast || /this move/i.test(text)));
  return isAbility && !isMove ? ability : move;
}

export function talentFor(given: Request, background: Background): Talent {
  const request = { ...given, text: rephrased(withoutVariables(given.text)) };
  const { name, kind, text, isLenient } = request;
  const names = new Map(background.names);
  if (name !== undefined && !names.has(nameKey(name)))
    names.set(nameKey(name), { name, ...(kind === 'move' && { moveName: name }) });
  const terms = scan(text, names, { isLenient });
  const figurative = attempt(() => talentOf(request, terms, background));
  // The words of a paraphrase are those that start inside another's span.
  const hasFigures = terms.some(({ start }) => !Number.isInteger(start));
  if (!(figurative instanceof NotUnderstood) || !hasFigures) return settled(figurative);
  // A figure of speech may have taken words that belong to their neighbours.
  const literal = attempt(() => talentOf(request, scan(text, names, { isLenient, isLiteral: true }), background));
  return settled(literal instanceof NotUnderstood ? figurative : literal);
}
