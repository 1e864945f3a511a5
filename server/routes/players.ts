import { naming, recovery } from '../api/players.ts';
import { ApiError } from '../api-error.ts';
import type { App } from '../http/app-type.ts';
import { addressKey, playerOf, SESSION_COOKIE, SIGNED_IN, signIn } from '../http/identity.ts';
import { createGuest, playerByToken, rename, renewToken } from '../players.ts';
import type { Services } from '../services.ts';
import { answers, costly } from './describe.ts';

export function playerRoutes(app: App, services: Services): void {
  const { db, settings, layer } = services;
  const { me } = layer.schemas;
  const newPlayer = recovery.extend({ player: me });
  // A new guest has a new allowance, so these are counted by address.
  const byAddress = {
    rateLimit: { ...costly(settings).rateLimit, keyGenerator: addressKey },
  };

  app.post(
    '/players',
    { config: byAddress, schema: { summary: 'Create a guest, and sign it in', response: answers(201, newPlayer) } },
    async (_request, reply) => {
      const { player, token } = await createGuest(db);
      await signIn(services, reply, player);
      return reply.status(201).send({ player: await layer.playerView(player), token });
    },
  );

  app.post(
    '/session',
    {
      config: byAddress,
      schema: { summary: 'Sign in with a recovery token', body: recovery, response: answers(200, me) },
    },
    async (request, reply) => {
      const player = await playerByToken(db, request.body.token);
      if (!player)
        throw new ApiError(
          401,
          'bad-token',
          'No account has this recovery token. A newer token replaces an older one.',
        );
      await signIn(services, reply, player);
      return layer.playerView(player);
    },
  );

  app.get(
    '/me',
    { schema: { summary: 'The player who is signed in, or null', response: answers(200, me.nullable()) } },
    async ({ player }) => (player ? layer.playerView(player) : null),
  );

  app.patch(
    '/me',
    { schema: { summary: 'Change your name', security: SIGNED_IN, body: naming, response: answers(200, me) } },
    async (request) => layer.playerView(await rename(db, playerOf(request), request.body.name)),
  );

  app.post(
    '/me/token',
    {
      schema: {
        summary: 'Replace your recovery token, and end your other sessions',
        security: SIGNED_IN,
        response: answers(200, recovery),
      },
    },
    async (request) => ({
      token: await renewToken(db, playerOf(request), request.cookies[SESSION_COOKIE]),
    }),
  );
}
