import { reportTalent } from '../../pokemon/report.ts';
import { logOf } from '../creature.ts';
import { refuseFullRole } from '../roles.ts';
import { loadRole, replaceRole } from '../store/roles.ts';
import type { Task } from './task.ts';

export const wishTask: Task = async (context, job, { signal, onEvent }) => {
  const { engine } = context;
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

  const { winRate, excerpt } = await reportTalent(engine, result, { signal });
  const { id, name, effect, source, replaces } = result.increment;
  const names = [result.role.name, 'Foe'];
  return {
    result: {
      kind: 'granted',
      increment: { id, name, effect, source, replaces: [...replaces] },
      outcomes,
      winRate,
      excerpt: excerpt && {
        situation: excerpt.situation,
        log: logOf(excerpt.events, names),
        without: excerpt.without ? logOf(excerpt.without, names) : null,
      },
    },
    async save(db) {
      await replaceRole({ ...context, db }, before, result.role);
      return before.summary.id;
    },
  };
};
