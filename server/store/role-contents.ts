import { LRUCache } from 'lru-cache';
import { type Role, talentsOf } from '../../engine/role.ts';
import { parseRole } from '../../engine/role-format.ts';
import type { Birth } from '../../pokemon/birth.ts';
import { pokemon } from '../../pokemon/world.ts';
import type { RoleSummary } from '../api/index.ts';
import { digestOf } from '../ids.ts';
import type { Database } from './tables.ts';

/** Enough to draw a role in a list, without reading its lineage. */
export type Look = Pick<RoleSummary, 'name' | 'types' | 'talentNames'>;

export interface Content {
  readonly digest: string;
  readonly content: string;
}

export function lookOf(role: Role<Birth>): Look {
  const innate = new Set(role.innate);
  const talentNames = talentsOf(role).flatMap((talent) => (innate.has(talent) ? [] : [talent.name]));
  return { name: role.name, types: [...role.birth.types], talentNames };
}

/** Turns roles into stored text and back. Getting the same object again lets the engine reuse its merged class. */
export class RoleContents {
  private readonly parsed = new LRUCache<string, Role<Birth>>({ maxSize: 16_000_000 });

  serialize(role: Role<Birth>): Content {
    const content = JSON.stringify(role);
    const digest = digestOf(content);
    if (!this.parsed.has(digest)) this.parsed.set(digest, role, { size: content.length });
    return { content, digest };
  }

  async parse({ digest, content }: Content): Promise<Role<Birth>> {
    const role = this.parsed.get(digest) ?? (await parseRole(JSON.parse(content), pokemon));
    this.parsed.set(digest, role, { size: content.length });
    return role;
  }

  /** Keeps the role as it is now, and returns the digest that finds it. */
  async saveSnapshot(db: Database, role: Role<Birth>): Promise<string> {
    const snapshot = this.serialize(role);
    await db
      .insertInto('snapshots')
      .values(snapshot)
      .onConflict((row) => row.doNothing())
      .execute();
    return snapshot.digest;
  }

  async snapshot(db: Database, digest: string): Promise<Role<Birth>> {
    return (
      this.parsed.get(digest) ??
      this.parse(await db.selectFrom('snapshots').selectAll().where('digest', '=', digest).executeTakeFirstOrThrow())
    );
  }
}
