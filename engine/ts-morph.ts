// What `#ts-morph` is at run time: the library itself, loaded with V8's code cache. Compiling its 14 MB of JavaScript
// would otherwise be the largest part of a command's time, and Node 20 has no cache of its own.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { createRequire, Module } from 'node:module';
import { dirname } from 'node:path';
import { cachedDataVersionTag } from 'node:v8';
import { Script } from 'node:vm';
import type * as TsMorph from 'ts-morph';
import { cachedFile, keepInCache, readFromCache } from './cache-files.ts';

/** How ts-morph's large files name each other. */
const LARGE = ['@ts-morph/common', './typescript'];

const uncached = new Map<string, Script>();

function load(file: string): unknown {
  const source = readFileSync(file);
  // V8 rejects code that was compiled under other flags, and of the source it checks only the length.
  const key = createHash('sha1').update(`${process.version} ${cachedDataVersionTag()}`).update(source).digest('hex');
  const cache = cachedFile('code', key);
  const cachedData = readFromCache(cache);
  const script = new Script(Module.wrap(source.toString()), { filename: file, cachedData });
  if (!cachedData || script.cachedDataRejected) uncached.set(cache, script);

  const require = createRequire(file);
  const module = { exports: {} };
  const requireCached = (name: string): unknown => (LARGE.includes(name) ? load(require.resolve(name)) : require(name));
  script.runInThisContext()(module.exports, requireCached, module, file, dirname(file));
  return module.exports;
}

export const { Node, Project, Scope, ts } = load(createRequire(import.meta.url).resolve('ts-morph')) as typeof TsMorph;

/** Call it after a type check. V8 compiles a function when it is first called, so only then is the cache worth keeping. */
export async function keepCompiledCode(): Promise<void> {
  const scripts = [...uncached];
  uncached.clear();
  for (const [cache, script] of scripts) await keepInCache(cache, script.createCachedData());
}
