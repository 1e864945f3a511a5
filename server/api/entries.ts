import { z } from 'zod';
import { MAX_ROLES_IN_CALL } from '../limits.ts';
import { id, reason } from './common.ts';

export const call = z.strictObject({
  roles: z.array(id).min(1).max(MAX_ROLES_IN_CALL).describe("Any players' roles, in the order that it gets them"),
  input: z.unknown().optional(),
});

export const returned = z.object({ output: z.unknown() });

export const failedCall = z.object({
  error: reason.extend({
    role: id.nullable().optional().describe('With `role-fault`: the role to blame, or null if that cannot be told'),
  }),
});
