import { DeltaError, type Reason } from '../../engine/errors.ts';
import { MAX_WISH_LENGTH } from '../../engine/limits.ts';
import { type Role, talentsOf } from '../../engine/role.ts';
import { parseRole } from '../../engine/role-format.ts';
import type { Birth } from '../../pokemon/birth.ts';
import { importScript } from '../../pokemon/script/import.ts';
import { parseTypedJson } from '../../pokemon/script/json.ts';
import { parseScript } from '../../pokemon/script/read.ts';
import { wishesOf } from '../../pokemon/script/wishes.ts';
import type { Uploaded } from '../api/index.ts';
import type { Context } from '../context.ts';
import { MAX_INCREMENTS, MAX_UPLOADED_TALENTS } from '../limits.ts';
import { insertRole } from '../store/roles.ts';
import type { Task } from './task.ts';

type Options = Parameters<Task>[2];
type Rebuilt = { readonly role: Role<Birth>; readonly talents: Uploaded['talents'] } | { readonly reason: Reason };

function refuseMoreThan(most: number, count: number, what: string): void {
  if (count > most)
    throw new DeltaError('input', 'too-large', `It has ${count} ${what}, and this server takes at most ${most}.`);
}

/** Only the birth settings, the sources and the wishes are read. All else is made anew, through the check. */
async function fromRoleFile({ engine }: Context, data: unknown, options: Options): Promise<Rebuilt> {
  refuseMoreThan(MAX_INCREMENTS, (data as Partial<Role>).lineage?.length ?? 0, 'increments');
  const { birth, lineage } = await parseRole(data, engine.world);
  const increments = lineage.map(({ source, wish }) => ({
    source,
    wish: wish?.slice(0, MAX_WISH_LENGTH),
    author: { proxy: 'upload' },
  }));
  const role = await engine.assemble(birth, increments);
  const { reason } = await engine.judge(role, options);
  const gained = talentsOf(role).filter((talent) => !role.innate.includes(talent));
  return reason ? { reason } : { role, talents: gained.map(({ name }) => ({ name, refusal: null })) };
}

async function fromScript({ engine }: Context, data: unknown, options: Options): Promise<Rebuilt> {
  const script = parseScript(data);
  refuseMoreThan(MAX_UPLOADED_TALENTS, wishesOf(script).length, 'talents');
  const { role, talents } = await importScript(engine, script, options);
  return {
    role,
    talents: talents.map((talent) => ({
      name: talent.name,
      refusal: talent.status === 'refused' ? talent.reason : null,
    })),
  };
}

export const uploadTask: Task = async (context, job, options) => {
  const data = parseTypedJson(job.input);
  const isRoleFile = typeof data === 'object' && data !== null && 'lineage' in data;
  const rebuilt = await (isRoleFile ? fromRoleFile : fromScript)(context, data, options);
  if ('reason' in rebuilt) return rebuilt;
  return {
    result: { kind: 'uploaded', talents: rebuilt.talents },
    save: (db) => insertRole({ ...context, db }, job.player_id, rebuilt.role),
  };
};
