import type { Dice } from './dice.ts';
import { ADJECTIVES, EXTREME_FORCE, PHRASES, type Synonyms, VERBS } from './lexicon.ts';
import type { Voice } from './parameters.ts';

const TOP_RATING = 9;
const [SHORT_WORD, LONG_WORD] = [3, 11];
/** How sharply a voice prefers the words that suit it. Lower gives more variety and less character. */
const [COMMONNESS_PULL, LENGTH_PULL, FORCE_PULL] = [12, 3, 7];

export interface Adjective {
  readonly text: string;
  readonly isExtreme: boolean;
}

/** Lexical choice for one line: of each set of synonyms, a word that suits the voice. */
export class Diction {
  readonly voice: Voice;
  readonly dice: Dice;
  /** Says "I'm" and "isn't it" for "I am" and "is it not". */
  readonly contracts: boolean;
  private readonly used = new Set<string>();

  constructor(voice: Voice, dice: Dice) {
    this.voice = voice;
    this.dice = dice;
    this.contracts = dice.chance((voice.lexiconFrequency - 0.25) * 3);
  }

  private choose(synonyms: Synonyms, force: number): string {
    const { lexiconFrequency, lexiconWordLength } = this.voice;
    const [word] = this.dice.pick(Object.entries(synonyms), ([text, rating]) => {
      const length = (text.length - SHORT_WORD) / (LONG_WORD - SHORT_WORD);
      const distance =
        COMMONNESS_PULL * (rating[0] / TOP_RATING - lexiconFrequency) ** 2 +
        LENGTH_PULL * (Math.min(1, length) - lexiconWordLength) ** 2 +
        FORCE_PULL * (rating[1] / TOP_RATING - force) ** 2;
      return this.used.has(text) ? 0 : Math.exp(-distance);
    });
    this.used.add(word);
    return word;
  }

  /** `<name>` is a set of synonyms, and any other verb stands for itself. */
  verb(template: string): string {
    return template.replace(/<(\w+)>/, (_, name) => this.choose(setIn(VERBS, name), this.voice.verbStrength));
  }

  adjective(name: string): Adjective {
    const synonyms = setIn(ADJECTIVES, name);
    const text = this.choose(synonyms, this.voice.polarization);
    return { text, isExtreme: (synonyms[text]?.[1] ?? 0) >= EXTREME_FORCE };
  }

  /** Fills in each `<name>`, and makes an "a" before it agree. */
  phrase(template: string): string {
    // So that a cue word does not echo one of them: "Still, I am still standing".
    for (const word of template.split(' ')) this.used.add(word);
    return template.replace(/(\ba )?<(\w+)>/g, (_, article: string | undefined, name: string) => {
      const text = this.choose(setIn(PHRASES, name), this.voice.polarization);
      return article ? `${/^[aeiou]/.test(text) ? 'an' : 'a'} ${text}` : text;
    });
  }
}

function setIn(sets: Readonly<Record<string, Synonyms>>, name: string): Synonyms {
  const synonyms = sets[name];
  if (!synonyms) throw new Error(`The lexicon has no set named "${name}".`);
  return synonyms;
}
