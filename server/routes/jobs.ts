import { byId } from '../api/common.ts';
import { uploading, wishing } from '../api/jobs.ts';
import { ApiError } from '../api-error.ts';
import type { App, Services } from '../http/app-type.ts';
import type { EventStreams } from '../http/event-stream.ts';
import { playerOf, SIGNED_IN as security } from '../http/identity.ts';
import { MAX_UPLOAD_BYTES } from '../limits.ts';
import { refuseFullRole } from '../roles.ts';
import { loadOwnRole, refuseTooManyRoles } from '../store/roles.ts';
import { refuseWithoutProxy } from '../without-model.ts';
import { answers, costly, streamOf } from './describe.ts';

export function jobRoutes(app: App, services: Services, streams: EventStreams): void {
  const { db, jobs, budget } = services;
  const { job } = services.layer.schemas;
  const config = costly(services.settings);
  const params = byId;

  app.post(
    '/roles/:id/wishes',
    { config, schema: { summary: 'Make a wish', security, params, body: wishing, response: answers(202, job) } },
    async (request, reply) => {
      const player = playerOf(request);
      refuseFullRole((await loadOwnRole(services, player, request.params.id)).role);
      refuseWithoutProxy(services);
      await budget?.refuseIfSpent();
      return reply.status(202).send(await jobs.submit(player, 'wish', request.params.id, request.body.wish));
    },
  );

  // Quoting a file as JSON can double it.
  const bodyLimit = 2 * MAX_UPLOAD_BYTES + 1024;
  app.post(
    '/uploads',
    {
      config,
      bodyLimit,
      schema: {
        summary: 'Make a role from a role script or role file',
        security,
        body: uploading,
        response: answers(202, job),
      },
    },
    async (request, reply) => {
      const player = playerOf(request);
      if (Buffer.byteLength(request.body.text) > MAX_UPLOAD_BYTES)
        throw new ApiError(413, 'too-large', `A file may have at most ${MAX_UPLOAD_BYTES} bytes.`);
      await refuseTooManyRoles(db, player.id);
      return reply.status(202).send(await jobs.submit(player, 'upload', null, request.body.text));
    },
  );

  app.get(
    '/jobs/:id',
    { schema: { summary: 'A wish or upload of yours', security, params, response: answers(200, job) } },
    (request) => jobs.view(playerOf(request), request.params.id),
  );

  app.get(
    '/jobs/:id/events',
    { exposeHeadRoute: false, schema: { summary: 'Follow it to its end', security, params, response: streamOf(job) } },
    (request, reply) => {
      const { id } = request.params;
      return streams.send(reply, {
        id,
        view: () => jobs.view(playerOf(request), id),
        isLast: ({ status }) => status !== 'queued' && status !== 'running',
      });
    },
  );
}
