// One wish, from its text to a proposal.
import { moveKey } from '../../battle/move.ts';
import type { Proposal, ProposalRequest, Role } from '../../engine/index.ts';
import { MAX_EFFECT_LENGTH, MAX_NAME_LENGTH, talentKey, talentsOf } from '../../engine/kit.ts';
import type { Birth } from '../birth.ts';
import { movesOf } from '../moves.ts';
import { adviceFor } from './advice.ts';
import { backgroundOf } from './background.ts';
import { type Gist, gistsOf } from './chat/asides.ts';
import { refuseDenied } from './chat/denials.ts';
import { refuseUnserved } from './chat/purposes.ts';
import { effectsOf } from './compose/index.ts';
import { mentionedTalent, officialTalent } from './official/lookup.ts';
import { attempt, conclusively, NotUnderstood, quoted, refuse, settled } from './refusal.ts';
import { type Request, readRequest, withoutOpening } from './request.ts';
import { talentFor } from './talent.ts';
import type { Talent } from './tree.ts';
import { sourceOf } from './write/source.ts';
import { wordingOf } from './write/wording.ts';

type Wish = Pick<ProposalRequest<Birth>, 'wish' | 'role' | 'className' | 'takenNames'>;

const FORGET =
  /^(forget|unlearn|remove|delete|drop|lose|get rid of) (?:about )?(?:the |my )?(?:move |ability |talent )?["“']?(.+?)["”']?(?: move| ability| talent)?(?:,? (?:please|plz|pls))?[.!]*$/is;

function forgetting({ wish, role }: Wish): Talent | undefined {
  const [, verb = '', name = ''] = FORGET.exec(withoutOpening(wish)) ?? [];
  const talent = name && talentsOf(role).find((each) => moveKey(each.name) === moveKey(name));
  if (talent) return { name: `Forget ${talent.name}`.slice(0, MAX_NAME_LENGTH), rules: [], replaces: talent.name };
  if (/^(forget|unlearn)$/i.test(verb)) refuse(`${role.name} has no talent named ${quoted(name)}.`, 'forget');
  return undefined;
}

/** A talent of the very name that the wish gives is revised. */
function placed(talent: Talent, role: Role<Birth>): Talent {
  const name = talent.name.trim().replace(/\s+/g, ' ');
  if (name === '' || name.length > MAX_NAME_LENGTH)
    refuse(`A talent's name must have 1 to ${MAX_NAME_LENGTH} characters.`);
  const replaces = talentsOf(role).find((each) => talentKey(each.name) === talentKey(name))?.name;
  const rival =
    talent.move && movesOf(role).find((move) => moveKey(move.name) === moveKey(name) && move.talent !== replaces);
  if (rival)
    refuse(
      `${role.name} already has the move ${quoted(rival.name)}, from the talent ${quoted(rival.talent)}. Choose another name.`,
    );
  return { ...talent, name, replaces };
}

/** A lenient reading is tried many times over, so a long wish gets only the strict one. */
const LONGEST_LENIENT = 500;

/** "Draco Meteor, let's go" also reads as any Dragon attack. */
const isMadeUpAttack = ({ move, rules, isOfficial }: Talent): boolean =>
  move !== undefined && !isOfficial && effectsOf(rules).every(({ kind }) => kind === 'trait');

/** The strict reading accounts for every word. Only where it fails is a word of colour or of small talk passed over. */
function understand({ wish, role }: Wish): Talent {
  const background = backgroundOf(role);
  const read = (request: Request): Talent =>
    conclusively(() => officialTalent(request, background)) ?? talentFor(request, background);
  const request = attempt(() => readRequest(wish));
  const { name, scripted } = request instanceof NotUnderstood ? ({} as Partial<Request>) : request;
  const strict = attempt(() => read(settled(request)));
  const isRead = !(strict instanceof NotUnderstood);
  if (isRead ? name !== undefined || !isMadeUpAttack(strict) : strict.isFinal) return settled(strict);
  const mentioned = scripted ? undefined : mentionedTalent(wish, background);
  if (mentioned ?? isRead) return mentioned ?? settled(strict);
  if (wish.length > LONGEST_LENIENT) throw strict;
  const gists: Gist[] = scripted ? [{ text: wish, denied: [] }] : gistsOf(wish, background.names);
  for (const { text, denied, purpose = [] } of gists) {
    for (const hasStates of [true, false]) {
      const lenient = attempt(() => {
        const talent = read({ ...readRequest(text), isLenient: true, hasStates });
        refuseDenied(talent, denied);
        refuseUnserved(talent, purpose);
        return talent;
      });
      if (!(lenient instanceof NotUnderstood)) return lenient;
    }
  }
  throw strict;
}

export function grant(request: Wish): Proposal {
  try {
    const forgotten = forgetting(request);
    if (forgotten) return { kind: 'increment', source: sourceOf(forgotten, `Forgets ${forgotten.replaces}.`, request) };
    const talent = placed(understand(request), request.role);
    const effect = wordingOf(talent);
    if (effect.length > MAX_EFFECT_LENGTH) refuse('This wish is too long for me. Ask for one talent at a time.');
    // The methods of a talent that is replaced are free again.
    const freed = talentsOf(request.role).find(({ name }) => name === talent.replaces)?.owns ?? [];
    const takenNames = new Set([...request.takenNames].filter((name) => !freed.includes(name)));
    return { kind: 'increment', source: sourceOf(talent, effect, { className: request.className, takenNames }) };
  } catch (error) {
    if (!(error instanceof NotUnderstood)) throw error;
    return {
      kind: 'declined',
      reason: { code: 'not-understood', message: `${error.message} ${adviceFor(error.words || request.wish)}` },
    };
  }
}
