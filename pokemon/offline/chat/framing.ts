// The words that ask for a wish, before it and after it, however they are put.
import { bearsRuleSurely, has } from '../words/mechanics.ts';
import { type Names, termsOf } from '../words/scan.ts';

const CUES =
  `want wants wanting wanted wanna need needs like love appreciate prefer request crave fancy enjoy wish wishing
  wondered asked expect settle see fancied plan use do
  desire seek ask asking learn think thinking thought believe feel reckon suppose guess hope hoping wonder wondering looking
  after settled decided choose pick try run add provide bestow grant teach gimme lemme get have give say suggest imagine
  picture propose order take borrow craving dream design build create manage happy grateful glad fair comfort idea goal
  chance possible way about for if whether that could can may might let lets please`.split(/\s+/);
const ASKING = new RegExp(
  String.raw`\b(?:${CUES.join('|')})(?: (?:upon me|to me|me|i|we|us|you|to|for|of|about|on|with|that|if|whether|is|was|be|have|like))*:? `,
  'gi',
);
/** Only these open a clause of their own after "if": "it would be nice if", but not "if the moon is full". */
const WISHFUL = /\b(?:would|'d|wonder\w*|ask\w*|what)\b[^,]*$/i;
const APPROVAL =
  /(?<=[\w%]),? (?:(?:would|might|will|should|could|'d)(?: (?:really|probably|certainly|just))? (?:be|do|suit|make|help|come|work|go|slap|hit)|sounds?|seems?|is (?:what|all|my|the|fine)|for (?:this|the|my|a) (?:build|set|matchup|team|character|sheet)|(?:to|on) the (?:sheet|set|build)|in (?:the )?chat|real quick|because|while i (?=\w+ my)|as (?:it|i) does?)\b[^,.;!?]*/gi;

function isIdle(text: string, names: Names): boolean {
  const terms = termsOf(text.replace(/\b(?:it'?s|it is|is|isn'?t) (?:not )?(?=\w)/gi, ''), names);
  return !terms.some((term) => has(term, 'not') || bearsRuleSurely(term));
}

/** The text with less and less of what leads up to the asking: "my granddaughter says we need …". */
export function framings(text: string, names: Names): string[] {
  const bare = text.replace(APPROVAL, (words) => (isIdle(words.replace(/^ \S+(?: \S+)?/, ''), names) ? '' : words));
  const cuts = [...bare.slice(0, 160).matchAll(ASKING)].filter(({ 0: cue, index }) => {
    const lead = bare.slice(0, index);
    const isCondition =
      /\b(?:if|when\w*|while|unless|until|every|each|except)\b|^(?:after|at|in|on|during|under) (?!much|all|some|careful|a lot of)/i.test(
        lead + cue,
      ) && !WISHFUL.test(lead);
    const isRelative = /^(?:that|can|may|might|could|chance)\b/i.test(cue) && /\b(?:an?|some\w*) [a-z -]+$/i.test(lead);
    return !isCondition && !isRelative && isIdle(lead, names);
  });
  const asked = cuts.map(({ 0: cue, index }) => {
    // "I would like to be immune" and "could I be immune" keep their subject.
    const subject = /\b(?:i|me)(?: be)? $/i.test(cue) && !/^(?:giv|grant|teach|bestow|get)/i.test(cue) ? 'i ' : '';
    return `i want ${subject}${/ be $/.test(cue) ? 'be ' : ''}${bare.slice(index + cue.length)}`;
  });
  return [bare, ...asked.reverse()];
}
