import { STANDARD_GLOBALS } from './globals.ts';

const hardened = new WeakSet<object>();

/** Freezes values and all that they lead to: properties, accessors and prototypes. */
export function harden(...values: unknown[]): void {
  while (values.length > 0) {
    const value = values.pop();
    if (Object(value) !== value || hardened.has(value as object)) continue;
    const object = Object.freeze(value as object);
    hardened.add(object);
    values.push(Object.getPrototypeOf(object));
    for (const key of [...Object.getOwnPropertyNames(object), ...Object.getOwnPropertySymbols(object)]) {
      const property = Object.getOwnPropertyDescriptor(object, key);
      values.push(property?.value, property?.get, property?.set);
    }
  }
}

function replace(object: object, key: string, value: unknown): void {
  Object.defineProperty(object, key, { value });
}

function unavailable(what: string): () => never {
  return () => {
    throw new Error(`${what} is not available in the sandbox`);
  };
}

/** Intrinsics that no global leads to, but syntax or a method does. */
function hiddenIntrinsics(): unknown[] {
  const iterators = [[].values(), new Map().values(), new Set().values(), ''[Symbol.iterator](), ''.matchAll(/x/g)];
  // Iterator helpers, which this package's library version has no types for.
  const iterator = [].values() as unknown as {
    drop(count: number): object;
    constructor: { from(source: object): object };
  };
  const helpers = [iterator.drop(0), iterator.constructor.from({ next: () => ({}) })];
  return [...iterators, ...helpers, /x/, 0n, new ReferenceError(), new URIError(), new EvalError()].map((value) =>
    Object.getPrototypeOf(value),
  );
}

/** Leaves a realm with no clock, no randomness, no way to compile code, and nothing that can hold state. */
export function lockdown(worldGlobals: Readonly<Record<string, unknown>>, withStacks: boolean): void {
  const hidden = hiddenIntrinsics();
  for (const sample of [() => {}, async () => {}, function* () {}, async function* () {}]) {
    const prototype = Object.getPrototypeOf(sample);
    replace(prototype, 'constructor', unavailable('Compiling code'));
    hidden.push(prototype);
  }
  replace(Math, 'random', unavailable('Math.random'));
  Reflect.deleteProperty(Array, 'fromAsync');
  // A stack would show how the role was called.
  if (!withStacks) replace(Error, 'stackTraceLimit', 0);

  // RegExp's statics remember the last match, and these methods would compile a string into a pattern without fuel.
  const Pattern = RegExp;
  for (const key of Object.getOwnPropertyNames(Pattern)) {
    if (Object.getOwnPropertyDescriptor(Pattern, key)?.get) Reflect.deleteProperty(Pattern, key);
  }
  for (const name of ['match', 'matchAll', 'search'] as const) {
    const original = String.prototype[name] as (this: string, pattern: RegExp) => unknown;
    replace(String.prototype, name, function (this: string, pattern: unknown): unknown {
      return pattern instanceof Pattern ? original.call(this, pattern) : unavailable('A regular expression')();
    });
  }

  const global = globalThis as Record<string, unknown>;
  for (const name of Object.getOwnPropertyNames(global)) if (!STANDARD_GLOBALS.includes(name)) delete global[name];
  Object.assign(global, worldGlobals);
  harden(global, ...hidden);
}
