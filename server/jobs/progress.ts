import type { GrowthEvent } from '../../engine/growth.ts';
import { MAX_SOURCE_LENGTH } from '../../engine/limits.ts';
import type { Progress } from '../api/jobs.ts';

export const NO_PROGRESS: Progress = { stage: 'propose', attempt: 1, text: '', outcomes: '', repairs: [] };

export function advanced(progress: Progress, event: GrowthEvent): Progress {
  switch (event.stage) {
    case 'propose':
      return { ...NO_PROGRESS, attempt: event.attempt, repairs: event.attempt > 1 ? progress.repairs : [] };
    case 'text':
      return { ...progress, text: `${event.restart ? '' : progress.text}${event.text}`.slice(-MAX_SOURCE_LENGTH) };
    case 'check':
      return { ...progress, stage: 'check', text: event.source.slice(0, MAX_SOURCE_LENGTH) };
    case 'laws':
      return { ...progress, stage: 'laws', outcomes: event.outcomes };
    case 'repair':
      return { ...progress, repairs: [...progress.repairs, event.reason] };
    default:
      return { ...progress, stage: event.stage };
  }
}
