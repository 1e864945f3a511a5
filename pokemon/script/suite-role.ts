import type { BirthSettings } from '../birth.ts';
import { parseScript } from './read.ts';
import { settingsOf } from './script.ts';
import { wishesOf } from './wishes.ts';

/** A role script, as the lab needs it. */
export function suiteRoleOf(text: string): { settings: BirthSettings; wishes: string[] } {
  const script = parseScript(text);
  return { settings: settingsOf(script), wishes: wishesOf(script).map(({ wish }) => wish) };
}
