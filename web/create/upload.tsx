import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Job } from '../../server/api/index.ts';
import { api } from '../api/client.ts';
import { ApiError } from '../api/request.ts';
import { useAction } from '../api/use-action.ts';
import { navigate } from '../router.tsx';
import { ensurePlayer, useSession } from '../session.ts';
import { Loading, Problem } from '../ui/states.tsx';
import { isOver, useJob } from '../wish/use-job.ts';

export function Upload(): VNode {
  const session = useSession();
  const [sent, setSent] = useState<Job>();
  const { job, error } = useJob(sent?.id ?? null);
  const action = useAction();
  const working = action.busy || (sent !== undefined && !error && !(job && isOver(job)));

  // The role's page tells which talents were refused.
  useEffect(() => {
    if (job?.status === 'done') navigate(`/roles/${job.role}`);
  }, [job]);

  async function send(file: File): Promise<void> {
    setSent(undefined);
    const { uploadBytes } = session.game.limits;
    if (file.size > uploadBytes)
      throw new ApiError(413, `The file may have at most ${Math.floor(uploadBytes / 1000)} kB.`);
    await ensurePlayer(session);
    setSent(await api.upload(await file.text()));
  }

  return (
    <section class="panel padded stack">
      <div class="row spread">
        <div>
          <h2>Or bring your own</h2>
          <p class="note">Upload a role script or a role file. Each talent in it is checked and tried again.</p>
        </div>
        <label class="button file-button">
          Choose a file
          <input
            type="file"
            class="spoken"
            disabled={working}
            onChange={async ({ currentTarget }) => {
              const file = currentTarget.files?.[0];
              if (file) await action.run(() => send(file));
              // The same file may be chosen again once it is mended.
              currentTarget.value = '';
            }}
          />
        </label>
      </div>
      {working && <Loading>Checking its talents…</Loading>}
      <Problem error={action.error ?? error ?? job?.reason} />
    </section>
  );
}
