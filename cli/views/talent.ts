import type { Evolved, Refused } from '../../engine/growth.ts';
import { talentKey } from '../../engine/role.ts';
import type { TrialResult } from '../../engine/runner.ts';
import type { TalentReport } from '../../pokemon/report.ts';
import { colors, indent, inline, plain } from '../output.ts';
import { eventLines } from './battle-log.ts';
import { highlight } from './code.ts';

/** Only Free Pokémon shows a talent in action. */
export type Report = Pick<TalentReport, 'winRate'> & Partial<TalentReport>;

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

export function trialLine({ passed, battles }: TrialResult): string {
  return `Passed ${passed} of ${battles} random battles.`;
}

function excerptText({ excerpt }: Report, name: string): string {
  if (!excerpt) {
    return colors.yellow(
      'Never seen to act: no trial battle or set-up situation went otherwise because of it. It may need another talent to matter.',
    );
  }
  const names = [name, 'Foe'];
  const { situation, events, without } = excerpt;
  const shown = `In action (${inline(situation)}):\n${indent(eventLines(events, names))}`;
  return without?.length ? `${shown}\nWithout it:\n${colors.dim(indent(eventLines(without, names)))}` : shown;
}

function replacedText(name: string, replaces: readonly string[]): string {
  const others = replaces.filter((each) => talentKey(each) !== talentKey(name));
  return others.length > 0 ? `, in place of ${others.join(', ')}` : ' anew';
}

export function evolvedText({ role, increment, trial }: Evolved, report: Report): string {
  const { name, effect, source, replaces, empty } = increment;
  const { before, after } = report.winRate;
  const deed = empty
    ? `forgot ${replaces.join(', ')}`
    : `learned ${name}${replaces.length > 0 ? replacedText(name, replaces) : ''}`;
  return [
    `${colors.green(colors.bold(inline(`${role.name} ${deed}.`)))}\n${inline(effect)}`,
    indent(highlight(source)),
    `${trialLine(trial)} Win rate: ${percent(before)} → ${percent(after)}.`,
    ...(empty || report.excerpt === undefined ? [] : [excerptText(report, role.name)]),
  ].join('\n\n');
}

export function refusedText({ reason }: Refused): string {
  return `${colors.red(colors.bold('Refused.'))} The role is as it was.\n${indent(plain(reason.message))}`;
}
