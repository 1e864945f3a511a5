import type { WishProxy } from '../../engine/index.ts';
import type { Birth } from '../birth.ts';

/**
 * Grants wishes with a grammar: no model, no key and no network. It declines what it does not fully understand.
 * @example
 * const engine = createEngine({ world: pokemon, proxy: offlineProxy() });
 */
export function offlineProxy(): WishProxy<Birth> {
  return {
    name: 'offline',
    deterministic: true,
    propose: async (request) => (await import('./grant.ts')).grant(request),
  };
}
