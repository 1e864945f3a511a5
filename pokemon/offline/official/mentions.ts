// An official name amid chat: "multiscale is broken so I'll take that".
import { INQUIRY } from '../chat/asides.ts';
import { KNOWN_WORDS } from '../words/lexicon.ts';
import { bearsRule, bearsRuleSurely, has } from '../words/mechanics.ts';
import { termsOf } from '../words/scan.ts';
import { isEnglish } from '../words/spelling.ts';

const MOST_WORDS = 3;
const WANTING =
  /\b(?:want|wanna|need|have|get|give|gimme|take|teach|learn|pick|choose|try|go|gooo*|use|add|put|slap|run|like|love|please|pls|plz|ty|thanks?|borrow|claim|bestow|grant|available|possible|it is|would be|so that|this one|begging|born for|fits?|lock\w* in|sounds|copy|same|mine|me)\b/i;
const GRUMBLING =
  /\b(?:was|were|hate|lost|stupid|annoying|unfair|nerf|gg|your|ur|his|their|they|he|nice|wow|op|broken|rigged|used|ugh)\b/i;
/** Words of the rules that chat about a choice uses in their everyday sense. */
const CHATTY =
  /\b(?:take|takes|go|goes|going|broken|one|move|ability|talent|we|us|our|if|or|could|might|may|maybe|slap|copy|same|pick|first|last|next|time|more|better|otherwise|no (?:need|worries|changes|cap)|back|keeps?|after|when|once|every\w*|fight|only|hit me|hook me up|good|great|high|level|way|chance|everyone|give up|quick about it|(?:normal|regular|usual|real|original) one|best|strong|top tier|since [^,.]*|because [^,.]*|cuz [^,.]*)\b/gi;

interface Mention {
  readonly name: string;
  readonly rest: string;
  readonly isSure: boolean;
}

function mentionsIn(text: string, isOfficial: (name: string) => boolean): Mention[] {
  const words = [...text.matchAll(/[\p{L}\d][\p{L}\d'-]*/gu)];
  return words.flatMap(({ index: start }, at) =>
    words.slice(at, at + MOST_WORDS).flatMap(({ 0: last, index }, more) => {
      const name = text.slice(start, index + last.length);
      const isDescribed = /\b(?:an?|some|my|their) (?:\w+ )?$/i.test(text.slice(0, start));
      const isCapitalised =
        /^\p{Lu}\p{Ll}/u.test(name) &&
        start > 0 &&
        (!/[.!?] $/.test(text.slice(0, start)) || /^[.!]*$/.test(text.slice(start + name.length)));
      if (/[,.!?;:]/.test(name) || (isDescribed && !isCapitalised) || !isOfficial(name)) return [];
      const lower = name.toLowerCase();
      const isSure = more > 0 || isCapitalised || !(isEnglish(lower) || KNOWN_WORDS.has(lower));
      return { name, rest: text.replaceAll(name, ','), isSure };
    }),
  );
}

/** The one official name in a text that says nothing else of a battle. */
export function mentionIn(text: string, isOfficial: (name: string) => boolean): string | undefined {
  if (/["“\d]/.test(text) || INQUIRY.test(text) || (GRUMBLING.test(text) && !WANTING.test(text))) return undefined;
  const mentions = mentionsIn(text, isOfficial).filter(
    ({ rest, isSure }) =>
      (isSure || WANTING.test(text)) &&
      termsOf(rest.replace(CHATTY, ','), new Map()).every(
        (term) =>
          !has(term, 'not', 'but') &&
          (isSure ? !bearsRuleSurely(term) || has(term, 'name', 'otherwise', 'unleash') : !bearsRule(term)) &&
          term.senses.flavour?.power === undefined,
      ),
  );
  const longest = mentions.filter(
    ({ name }) => !mentions.some((other) => other.name !== name && other.name.includes(name)),
  );
  const sure = longest.filter(({ isSure }) => isSure);
  const names = new Set((sure.length > 0 ? sure : longest).map(({ name }) => name.toLowerCase()));
  return names.size === 1 ? [...names][0] : undefined;
}
