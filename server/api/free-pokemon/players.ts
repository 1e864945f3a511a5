import { z } from 'zod';
import { id, playerName } from '../common.ts';
import type { Recovery } from '../players.ts';

export const me = playerName.extend({
  beaten: z.array(id).describe('The rivals that any of its roles has beaten'),
});
export type Me = z.infer<typeof me>;

export type NewPlayer = Recovery & { player: Me };
