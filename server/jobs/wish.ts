import { refuseFullRole } from '../roles.ts';
import { loadRole, loadVoice, replaceRole } from '../store/roles.ts';
import { refuseWithoutProxy } from '../without-model.ts';
import type { Task } from './task.ts';

export const wishTask: Task = async (context, job, { signal, onEvent }) => {
  const { engine, layer } = context;
  // The server may have been restarted without its model since the wish was made.
  refuseWithoutProxy(context);
  const before = await loadRole(context, job.role_id ?? '');
  refuseFullRole(before.role);
  let outcomes = '';
  const result = await engine.evolve(before.role, job.input, {
    signal,
    onEvent(event) {
      if (event.stage === 'laws') ({ outcomes } = event);
      onEvent(event);
    },
  });
  if (result.status === 'refused') return { reason: result.reason };

  // The player may have chosen a voice while waiting.
  const report = await layer.report(result, signal, await loadVoice(context.db, before.summary.id));
  const { id, name, effect, source, replaces } = result.increment;
  return {
    result: {
      kind: 'granted',
      increment: { id, name, effect, source, replaces: [...replaces] },
      outcomes,
      ...report,
    },
    async save(db) {
      await replaceRole({ ...context, db }, before, result.role);
      return before.summary.id;
    },
  };
};
