import type { Logger } from 'pino';
import type { Engine } from '../engine/engine.ts';
import type { Birth, BirthSettings } from '../pokemon/birth.ts';
import type { Changes } from './changes.ts';
import type { Settings } from './settings.ts';
import type { RoleContents } from './store/role-contents.ts';
import type { Database } from './store/tables.ts';

/** What every part of the server shares. */
export interface Context {
  readonly settings: Settings;
  readonly db: Database;
  readonly engine: Engine<Birth, BirthSettings>;
  readonly contents: RoleContents;
  readonly changes: Changes;
  readonly logger: Logger;
}
