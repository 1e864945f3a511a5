import { writtenOptions } from './action.ts';
import type { Guest, LoadedRole } from './guest.ts';
import { harden } from './lockdown.ts';
import { recall, remember } from './memory.ts';
import { Meter } from './meter.ts';
import { BASE_NAME, type CompiledAction, type CompiledRole, type Hook, METER_NAME, ROLE_NAME } from './protocol.ts';
import { checkResults } from './results.ts';

const MOST_CACHED_ROLES = 64;
const MOST_CACHED_CHARACTERS = 2_000_000;

// Taken before the lockdown removes it.
const compile = Function;

export interface Slot {
  readonly role: LoadedRole;
  readonly size: number;
  /** What the world's `prepare` made of it. */
  ready?: unknown;
}

/** Turns compiled roles into classes, and keeps the recently used ones. */
export class Loader {
  private readonly slots = new Map<string, Slot>();
  private readonly Base: unknown;
  private readonly guest: Guest;
  private readonly hooks: readonly Hook[];
  private size = 0;

  constructor(Base: unknown, guest: Guest, hooks: readonly Hook[]) {
    this.hooks = hooks;
    this.Base = Base;
    this.guest = guest;
  }

  /** Each side has its own copy, and so its own meter, even when a role meets itself. */
  load(compiled: CompiledRole, side: number): Slot {
    const key = `${side}:${compiled.id}`;
    const slot = this.slots.get(key) ?? this.create(compiled);
    if (!this.slots.delete(key)) this.size += slot.size;
    this.slots.set(key, slot);
    for (const [oldKey, old] of this.slots) {
      if (this.slots.size <= MOST_CACHED_ROLES && this.size <= MOST_CACHED_CHARACTERS) break;
      this.slots.delete(oldKey);
      this.size -= old.size;
    }
    return slot;
  }

  ready(slot: Slot): unknown {
    slot.ready ??= this.guest.prepare ? this.guest.prepare(slot.role) : slot.role;
    return slot.ready;
  }

  private create({ code, birth, talents, actions, fields }: CompiledRole): Slot {
    const meter = new Meter(talents);
    // No role code runs here: static members and computed names have been refused.
    const Class = compile(METER_NAME, BASE_NAME, `'use strict';${code};return ${ROLE_NAME}`)(meter, this.Base);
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
    return { role, size: code.length };
  }
}
