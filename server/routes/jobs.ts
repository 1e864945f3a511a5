import type { FastifyRequest } from 'fastify';
import type { z } from 'zod';
import { byId } from '../api/common.ts';
import { repeatable as headers, type Job, uploading, wishing } from '../api/jobs.ts';
import { ApiError } from '../api-error.ts';
import type { App } from '../http/app-type.ts';
import type { EventStreams } from '../http/event-stream.ts';
import { playerOf, SIGNED_IN as security } from '../http/identity.ts';
import { jobView, type Submission, submitJob } from '../jobs/jobs.ts';
import { MAX_UPLOAD_BYTES } from '../limits.ts';
import { refuseFullRole } from '../roles.ts';
import type { Services } from '../services.ts';
import { loadOwnRole, refuseTooManyRoles } from '../store/roles.ts';
import type { Database } from '../store/tables.ts';
import { refuseWithoutProxy } from '../without-model.ts';
import { answers, costly, streamOf } from './describe.ts';

export function jobRoutes(app: App, services: Services, streams: EventStreams): void {
  const { db, budget } = services;
  const { job } = services.layer.schemas;
  const config = costly(services.settings);
  const params = byId;
  const response = answers(202, job);

  async function accept(
    request: FastifyRequest & { readonly headers: z.infer<typeof headers> },
    wanted: Omit<Submission, 'player' | 'idempotencyKey'>,
  ): Promise<Job> {
    const player = playerOf(request);
    const id = await submitJob(services, { ...wanted, player, idempotencyKey: request.headers['idempotency-key'] });
    request.log.info({ job: id }, 'A job was accepted');
    return jobView(db, player, id);
  }

  app.post(
    '/roles/:id/wishes',
    { config, schema: { summary: 'Make a wish', security, params, headers, body: wishing, response } },
    async (request, reply) => {
      const roleId = request.params.id;
      const admit = async (transaction: Database): Promise<void> => {
        refuseFullRole((await loadOwnRole({ ...services, db: transaction }, playerOf(request), roleId)).role);
        refuseWithoutProxy(services);
        await budget?.refuseIfSpent(transaction);
      };
      return reply.status(202).send(await accept(request, { kind: 'wish', roleId, input: request.body.wish, admit }));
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
        headers,
        body: uploading,
        response,
      },
    },
    async (request, reply) => {
      const player = playerOf(request);
      if (Buffer.byteLength(request.body.text) > MAX_UPLOAD_BYTES)
        throw new ApiError(413, 'too-large', `A file may have at most ${MAX_UPLOAD_BYTES} bytes.`);
      const admit = (transaction: Database): Promise<void> => refuseTooManyRoles(transaction, player.id);
      return reply
        .status(202)
        .send(await accept(request, { kind: 'upload', roleId: null, input: request.body.text, admit }));
    },
  );

  app.get(
    '/jobs/:id',
    { schema: { summary: 'A wish or upload of yours', security, params, response: answers(200, job) } },
    (request) => jobView(db, playerOf(request), request.params.id),
  );

  app.get(
    '/jobs/:id/events',
    { exposeHeadRoute: false, schema: { summary: 'Follow it to its end', security, params, response: streamOf(job) } },
    (request, reply) => {
      const { id } = request.params;
      return streams.send(reply, {
        id,
        view: () => jobView(db, playerOf(request), id),
        isLast: ({ status }) => status !== 'queued' && status !== 'running',
      });
    },
  );
}
