import { afterAll } from '@jest/globals';
import { assemble } from '../../bench/roles/specimen.ts';
import { createEngine } from '../../engine/index.ts';
import { pokemon } from '../../pokemon/index.ts';

/** An engine that closes with the test file, and a way to make its roles. */
export function matchEngine(options = {}) {
  const engine = createEngine({ world: pokemon, workers: 1, ...options });
  afterAll(() => engine.close());
  const role = (talents: string[] = [], birth = {}) =>
    assemble(engine, { birth: { species: 'Tester', types: ['Normal'], ...birth }, talents });
  return { engine, role };
}
