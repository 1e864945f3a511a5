import { writtenOptions } from './action.ts';
import type { Guest, LoadedRole } from './guest.ts';
import { harden } from './lockdown.ts';
import { recall, remember } from './memory.ts';
import { Meter } from './meter.ts';
import { joinParts } from './parts.ts';
import { BASE_NAME, type CompiledAction, type CompiledRole, type Hook, METER_NAME, ROLE_NAME } from './protocol.ts';
import { Recent } from './recent.ts';
import { checkResults } from './results.ts';

const MOST_CACHED_ROLES = 64;
const MOST_CACHED_CHARACTERS = 2_000_000;

// Taken before the lockdown removes it.
const compile = Function;

/** Each call makes new functions, on the same compiled code. */
type Part = (meter: Meter, Base: unknown) => LoadedRole['Class'] & { readonly prototype: object };

/** No role code runs in a part: static members and computed names have been refused. */
function partOf(code: string): Part {
  return compile(METER_NAME, BASE_NAME, `'use strict';${code};return ${ROLE_NAME}`) as Part;
}

export interface Slot {
  readonly role: LoadedRole;
  /** What the world's `prepare` made of it. */
  ready?: unknown;
}

/** Turns compiled roles into classes, and keeps the recently used ones. */
export class Loader {
  private readonly slots = new Recent<Slot>(MOST_CACHED_ROLES, MOST_CACHED_CHARACTERS);
  private readonly parts = new Recent<Part>(Infinity, MOST_CACHED_CHARACTERS);
  private readonly Base: unknown;
  private readonly guest: Guest;
  private readonly hooks: readonly Hook[];

  constructor(Base: unknown, guest: Guest, hooks: readonly Hook[]) {
    this.hooks = hooks;
    this.Base = Base;
    this.guest = guest;
  }

  /** Each side has its own copy, and so its own meter, even when a role meets itself. */
  load(compiled: CompiledRole, side: number): Slot {
    const size = compiled.parts.reduce((sum, { length }) => sum + length, 0);
    return this.slots.get(`${side}:${compiled.id}`, size, () => this.create(compiled));
  }

  ready(slot: Slot): unknown {
    slot.ready ??= this.guest.prepare ? this.guest.prepare(slot.role) : slot.role;
    return slot.ready;
  }

  private create({ parts, birth, talents, actions, fields }: CompiledRole): Slot {
    const meter = new Meter(talents);
    // The last part is this role's alone.
    const shared = parts.slice(0, -1).map((code) => this.parts.get(code, code.length, () => partOf(code)));
    const Class = joinParts([...shared, partOf(parts.at(-1) ?? '')].map((part) => part(meter, this.Base)));
    if (!this.guest.checksResults) checkResults(Class, this.hooks, meter);
    harden(Class, birth);
    const mapActions = <Result>(read: (action: CompiledAction) => Result): Result[] =>
      actions.map((action) => {
        meter.at = action.site;
        const result = read({ ...action, options: writtenOptions(action) });
        meter.at = -1;
        return result;
      });
    const role: LoadedRole = {
      Class,
      birth,
      talents,
      meter,
      mapActions,
      remember(instance) {
        try {
          return remember(instance, fields);
        } catch (error) {
          throw meter.blame(error, true);
        }
      },
      recall: (instance, memory) => recall(instance, fields, memory),
    };
    return { role };
  }
}
