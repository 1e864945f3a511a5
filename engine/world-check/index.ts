import type { World } from '../world.ts';
import type { CheckOptions, WorldCheck } from './check-world.ts';

/** Tells a designer what will hurt, in the world and in stored roles. */
export async function checkWorld<Birth, Settings>(
  world: World<Birth, Settings>,
  options?: CheckOptions,
): Promise<WorldCheck> {
  // It needs the compiler, which importing the library must not load.
  return (await import('./check-world.ts')).checkWorld(world as World, options);
}
