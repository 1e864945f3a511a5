// One wish, from its text to a proposal.
import { moveKey } from '../../battle/move.ts';
import type { Proposal, ProposalRequest, Role } from '../../engine/index.ts';
import { MAX_EFFECT_LENGTH, MAX_NAME_LENGTH, talentKey, talentsOf } from '../../engine/kit.ts';
import type { Birth } from '../birth.ts';
import { movesOf } from '../moves.ts';
import { adviceFor } from './advice.ts';
import { backgroundOf } from './background.ts';
import { officialTalent } from './official/lookup.ts';
import { NotUnderstood, quoted, refuse } from './refusal.ts';
import { readRequest, withoutOpening } from './request.ts';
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

function understand({ wish, role }: Wish): Talent {
  const background = backgroundOf(role);
  const request = readRequest(wish);
  return officialTalent(request, background) ?? talentFor(request, background);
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
