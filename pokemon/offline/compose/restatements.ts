// Chat says one thing twice: "hide in my shell so I am harder to hurt". It must be granted once.
import type { Statement } from '../grammar/sentences.ts';
import { quoted, refuse } from '../refusal.ts';

const OWN = "^the user(?:'s)?";
const FOES = "^the target(?:'s)?";
const LESS = String.raw`0\.\d+x`;
const MORE = String.raw`[1-9][\d.]*x`;

/** What an effect brings about anyway, by the wording of each. */
const CONSEQUENCES: readonly (readonly [effect: RegExp, consequence: RegExp])[] = [
  [
    `${OWN} .*Attack.* rises?|${FOES} .*Defense.* falls?`,
    `(${OWN}|^this).* ${MORE} (power|damage$)|${FOES} takes ${MORE}`,
  ],
  [`${OWN} .*Defense.* rises?|${FOES} .*Attack.* falls?`, `${OWN} takes ${LESS}|${FOES} moves have ${LESS}`],
  [`${OWN} takes ${LESS}`, `${OWN} Defense.* rises?`],
  [`${OWN} Speed rises|${FOES} Speed falls`, '\\+1 priority'],
  [
    `${OWN} (evasion rises|avoids)|${FOES} accuracy falls`,
    `${OWN} (avoids (moves|attacks)|evasion rises)|${FOES} accuracy falls`,
  ],
  [`${OWN} accuracy rises`, 'never miss'],
  ['^Grassy Terrain begins', `${OWN} restores|Grass-type.* ${MORE}`],
  ['^sun begins', `Fire-type.* ${MORE}`],
  ['^rain begins', `Water-type.* ${MORE}`],
  ['^Electric Terrain begins', `Electric-type.* ${MORE}|immune to sleep`],
  ['^Misty Terrain begins', 'immune to status'],
  ['^sandstorm begins', `${FOES} loses`],
  [`${FOES} (falls asleep|flinches|becomes (frozen|paralyzed))`, `${FOES} cannot act`],
  [`${FOES} becomes (burned|(badly )?poisoned)`, `${FOES} loses`],
  [`${FOES} becomes paralyzed`, `${FOES} Speed falls`],
  [`${OWN} (is protected|pays .* substitute)`, `${OWN} (is (protected from|immune to) (all moves|attacks)|takes 0x)`],
].map(([effect = '', consequence = '']) => [new RegExp(effect), new RegExp(consequence)]);

const isVague = ({ words }: Statement): boolean =>
  !/\d|\b(?:half|third|quarter|one|two|three|double|all|full|sharp|harsh|way|lot|much|great|drastic|massive)/i.test(
    words,
  );

/** Whose stats move which way, or what else the effect does, without how much. */
function sortOf({ effect: { words, key } }: Statement): string {
  const [, owner, stats = '', way] = /^(the \w+'s) (.*) (rise|fall)s? by/.exec(words) ?? [];
  if (way) return `${owner} ${way} ${stats}`;
  return key?.startsWith('heal') ? key : words.replace('badly ', '');
}

const partsOf = (statement: Statement): string[] => sortOf(statement).split(/(?<=rise|fall) |, | and /);
const circumstancesOf = ({ qualifiers }: Statement): string =>
  JSON.stringify(
    qualifiers
      .filter(({ duration }) => duration?.turns !== 1 || duration.next)
      .map(({ at: _at, ...meaning }) => meaning),
  );

const mayRestate = (first: Statement, second: Statement): boolean =>
  first.effect.kind === second.effect.kind &&
  first.effect.kind !== 'trait' &&
  !first.adds &&
  !second.adds &&
  circumstancesOf(first) === circumstancesOf(second);

/** Whether the first says all that the second does. */
const covers = (first: Statement, second: Statement): boolean =>
  mayRestate(first, second) &&
  isVague(second) &&
  !/badly/.test(second.effect.words.replace(first.effect.words, '')) &&
  partsOf(second).every((part) => partsOf(first).includes(part));

/** Both move some stat the same way, and one does not say how far. */
function overlaps(first: Statement, second: Statement): boolean {
  const [[way, ...stats], [otherWay, ...others]] = [partsOf(first), partsOf(second)];
  const isStages = Boolean(first.effect.key?.startsWith('stage')) && way === otherWay;
  return (
    isStages &&
    mayRestate(first, second) &&
    (isVague(first) || isVague(second)) &&
    stats.some((stat) => others.includes(stat))
  );
}

export function withoutRestatements(statements: readonly Statement[]): Statement[] {
  const kept: Statement[] = [];
  for (const statement of statements) {
    const last = kept.at(-1);
    if (last && statement.isPurpose) {
      const follows = CONSEQUENCES.some(
        ([effect, consequence]) => effect.test(last.effect.words) && consequence.test(statement.effect.words),
      );
      const isLimited = statement.qualifiers.some(
        (each) => !last.qualifiers.includes(each) && each.trigger?.hook !== 'onTurnEnd',
      );
      const isRepeated =
        last.effect.key?.startsWith('stage') &&
        partsOf(statement).some((part, at) => at > 0 && partsOf(last).includes(part)) &&
        partsOf(last)[0] === partsOf(statement)[0];
      if ((follows || isRepeated) && isVague(statement) && !isLimited) continue;
      // In "frighten them so they skip a turn", the fright is only the means.
      if (
        last.isFigurative &&
        last.effect.key?.startsWith('stage') &&
        last.qualifiers.length === 0 &&
        statement.effect.kind === 'action'
      ) {
        kept.splice(-1, 1, statement);
        continue;
      }
      if (statement.effect.kind === 'modifier' && last.effect.kind === 'action')
        refuse(`I could not tell how ${quoted(statement.words)} depends on what comes before it.`, statement.words);
    }
    if (last && covers(last, statement)) continue;
    if (last && covers(statement, last)) kept.pop();
    else if (last && overlaps(last, statement))
      refuse(`I could not tell whether ${quoted(statement.words)} adds to what comes before it.`, statement.words);
    kept.push(statement);
  }
  return kept;
}
