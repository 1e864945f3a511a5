// Pragmatic markers: what is added to clauses and sentences without changing what they say.
import type { Sentence, Statement } from './aggregate.ts';
import { type Clause, tagOf } from './clause.ts';
import type { Diction } from './diction.ts';
import type { Point } from './plan.ts';

/** Has at most one hedge, softening or strengthening, so that two never quarrel. */
function hedged(statement: Statement, diction: Diction, used: Set<string>): Statement {
  const { voice, dice } = diction;
  const { clause, proposition, polarity, purpose } = statement;
  /** A line has each kind of marker once. */
  const once = (kind: string): string | undefined => {
    if (used.has(kind)) return undefined;
    used.add(kind);
    return diction.phrase(kind);
  };
  const framed = (kind: string): Statement => {
    const isFirst = !used.has('frame');
    used.add('frame');
    return isFirst ? { ...statement, frame: diction.phrase(kind) } : statement;
  };
  const changed = (change: Partial<Clause>): Statement => ({ ...statement, clause: { ...clause, ...change } });
  const { adjective, tense } = clause;

  const { softenerHedges: soft, emphasizerHedges: strong } = voice;
  if (dice.chance(Math.max(soft, strong) * 0.8)) {
    if (dice.chance(soft / (soft + strong))) {
      if (adjective) return changed({ degree: once(adjective.isExtreme ? '<nearly>' : '<fairly>') });
      // What has already happened is not in doubt.
      return framed(tense === 'will' && dice.chance(0.5) ? '<maybe>' : '<suppose>');
    }
    if (adjective) return changed({ degree: once(adjective.isExtreme ? '<utterly>' : '<very>') });
    return proposition.isGraded || dice.chance(0.3) ? framed('<obviously>,') : changed({ adverb: once('<really>') });
  }
  if (purpose === 'claim' && dice.chance(voice.claimComplexity * 0.6))
    return framed(polarity === 'good' ? '<claim>' : '<admit>');
  return statement;
}

/** Chooses the points' words, and puts hedges and a pause among them. */
export function statementsOf(points: readonly Point[], diction: Diction): Statement[] {
  const used = new Set<string>();
  return points.map((point) => {
    const { subject, pronoun, tense, isNegated, verb, quality, rest } = point.proposition;
    const pauses = point.purpose === 'claim' && quality && diction.dice.chance(diction.voice.filledPauses * 0.6);
    const clause: Clause = {
      subject: diction.phrase(subject),
      pronoun,
      tense,
      isNegated,
      verb: diction.verb(verb),
      adjective: quality ? diction.adjective(quality) : undefined,
      pause: pauses ? diction.phrase('<pause>') : undefined,
      rest: diction.phrase(rest),
    };
    return hedged({ ...point, clause }, diction, used);
  });
}

export interface Occasion {
  readonly cry: string;
  readonly isGoodNews: boolean;
  /** The chance that the line opens with its cry. */
  readonly cryChance: number;
  readonly knowsFoe: boolean;
}

/** A back-channel, a curse or a stall, with its punctuation. */
function openerOf({ isGoodNews }: Occasion, diction: Diction): string {
  const { voice, dice } = diction;
  if (dice.chance(voice.expletives * 0.6)) return diction.phrase(isGoodNews ? '<oath>, ' : '<curse>, ');
  if (dice.chance(voice.filledPauses * 0.6)) return diction.phrase('<stall>... ');
  return dice.chance(voice.acknowledgments * 0.6) ? diction.phrase('<acknowledge>, ') : '';
}

function addressOf({ knowsFoe }: Occasion, diction: Diction): string {
  const { voice, dice } = diction;
  if (dice.chance(voice.inGroupMarker * 0.7)) return diction.phrase(', <friend>');
  return knowsFoe && dice.chance((1 - voice.pronominalization) * 0.6) ? ', {foe}' : '';
}

function tagFor({ taggable }: Sentence, diction: Diction): string {
  const { voice, dice } = diction;
  if (!dice.chance(voice.tagQuestion * 0.8)) return '';
  // No one asks whether they themselves like or need something.
  const isOwnMind = taggable?.pronoun === 'I' && taggable.tense === 'present' && taggable.verb !== 'be';
  if (isOwnMind) return '';
  return `, ${taggable && dice.chance(0.85) ? tagOf(taggable, diction.contracts) : diction.phrase('<agree>')}`;
}

/** The line's sentences, each with its closing mark. */
export function punctuate(sentences: readonly Sentence[], occasion: Occasion, diction: Diction): string[] {
  const { voice, dice } = diction;
  const mark = (): string => (dice.chance(voice.exclamation) ? '!' : '.');
  const cries = dice.chance(occasion.cryChance);
  const address = addressOf(occasion, diction);
  // One says "Hello, Wolf" but not "Ouch, Wolf".
  const greets = cries && occasion.cry === '<hello>';
  const opener = cries || sentences[0]?.hasLeadIn ? '' : openerOf(occasion, diction);
  const body = sentences.map((sentence, index) => {
    const text = index === 0 ? opener + sentence.text : sentence.text;
    if (index < sentences.length - 1) return text + mark();
    const tag = tagFor(sentence, diction);
    return text + tag + (greets ? '' : address) + (tag ? '?' : mark());
  });
  return cries ? [diction.phrase(occasion.cry) + (greets ? address : '') + mark(), ...body] : body;
}
