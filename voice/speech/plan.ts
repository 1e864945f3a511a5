// Content planning: which propositions a line holds.
import type { Dice } from './dice.ts';
import type { Voice } from './parameters.ts';
import type { Proposition } from './proposition.ts';
import type { Polarity, Repertoire } from './repertoire.ts';

export interface Point {
  readonly proposition: Proposition;
  readonly polarity: Polarity;
  readonly purpose: 'claim' | 'reason' | 'remark';
}

export const opposite = (polarity: Polarity): Polarity => (polarity === 'good' ? 'bad' : 'good');

/** What two propositions may not have in common: a topic, or a set of synonyms. */
function themesOf({ subject, verb, quality, rest, topic }: Proposition): string[] {
  return [topic?.split(' ') ?? [], quality ?? [], `${subject} ${verb} ${rest}`.match(/<\w+>/g) ?? [], `${verb} ${rest}`]
    .flat()
    .filter((theme) => theme !== 'be ');
}

/** The claim first, and then up to `most - 1` points that go with it. */
export function planLine(
  { mood, claims, reasons, remarks }: Repertoire,
  voice: Voice,
  dice: Dice,
  most: number,
): Point[] {
  // The occasion sways an undecided voice most, and a wholly sunny or sour one not at all.
  const polarityAt = (leaning: number): Polarity =>
    dice.chance(leaning + mood * 1.6 * leaning * (1 - leaning)) ? 'good' : 'bad';
  const weightOf = ({ proposition }: Point): number =>
    0.05 + (proposition.pronoun === 'I' ? voice.firstPerson : 1 - voice.firstPerson);
  const pointsOf = (stock: Repertoire['claims'], polarity: Polarity, purpose: Point['purpose']): Point[] =>
    stock[polarity].map((proposition) => ({ proposition, polarity, purpose }));

  const claim = dice.pick(pointsOf(claims, polarityAt(voice.claimPolarity), 'claim'), weightOf);
  const points = [claim];
  while (points.length < most && dice.chance(voice.verbosity ** points.length)) {
    const concedes = points.length === 1 && dice.chance(voice.concessions * 0.6);
    const polarity = concedes ? opposite(claim.polarity) : polarityAt(voice.contentPolarity);
    const taken = new Set(points.flatMap(({ proposition }) => themesOf(proposition)));
    const fresh = [...pointsOf(reasons, polarity, 'reason'), ...pointsOf(remarks, polarity, 'remark')].filter(
      ({ proposition }) =>
        points.every((point) => point.proposition !== proposition) &&
        !themesOf(proposition).some((theme) => taken.has(theme)),
    );
    if (fresh.length === 0) break;
    points.push(dice.pick(fresh, weightOf));
  }
  return points;
}
