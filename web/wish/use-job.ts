import { useState } from 'preact/hooks';
import type { Job } from '../../server/api/index.ts';
import { type Connection, useStream } from '../api/use-stream.ts';

export const isOver = ({ status }: Job): boolean => status !== 'queued' && status !== 'running';

export function useJob(id: string | null): Connection & { readonly job: Job | undefined } {
  const [job, setJob] = useState<Job>();
  const connection = useStream<Job>(id && `jobs/${id}`, (view) => {
    setJob(view);
    return isOver(view);
  });
  return { ...connection, job: job?.id === id ? job : undefined };
}
