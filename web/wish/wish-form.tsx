import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Job, Role } from '../../server/api/index.ts';
import { api } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { useSession } from '../session.ts';
import { Icon } from '../ui/icon.tsx';
import { Problem } from '../ui/states.tsx';
import { onSubmit } from '../ui/submit.ts';

const EXAMPLES_SHOWN = 4;

interface WishFormProps {
  readonly role: Role;
  /** The wish that was just refused, or that failed. */
  readonly denied?: Job;
  readonly focused: boolean;
  onSent(job: Job): void;
}

export function WishForm({ role, denied, focused, onSent }: WishFormProps): VNode {
  const { proxy, exampleWishes, limits } = useSession().game;
  const [wish, setWish] = useState(denied?.wish ?? '');
  const [firstExample, setFirstExample] = useState(0);
  const box = useRef<HTMLTextAreaElement>(null);
  const action = useAction();
  useLayoutEffect(() => {
    if (focused) box.current?.focus();
  }, []);

  const unused = exampleWishes.filter((example) => role.lineage.every((entry) => entry.wish !== example));
  const start = firstExample % (unused.length || 1);
  const examples = [...unused.slice(start), ...unused.slice(0, start)].slice(0, EXAMPLES_SHOWN);
  const verdict = denied?.status === 'failed' ? 'The server could not finish this wish.' : 'This wish was not granted.';

  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    box.current?.form?.requestSubmit();
  }
  function adopt(example: string): void {
    setWish(example);
    box.current?.form?.querySelector<HTMLElement>('[type=submit]')?.focus();
  }

  return (
    <form
      class="panel night padded stack wish-form"
      onSubmit={onSubmit(() => action.run(async () => onSent(await api.wish(role.id, wish))))}
    >
      <h2>
        <label for="wish">
          What do you wish <bdi>{role.name}</bdi> could do?
        </label>
      </h2>
      <Problem error={action.error ?? (denied && { message: `${verdict} ${denied.reason?.message ?? ''}` })} />
      <div class="wish-box">
        <textarea
          ref={box}
          id="wish"
          required
          dir="auto"
          rows={2}
          maxLength={limits.wishLength}
          placeholder="A new move or an ability, in your own words…"
          value={wish}
          onInput={({ currentTarget }) => setWish(currentTarget.value)}
          onKeyDown={sendOnEnter}
        />
        <button type="submit" class="button primary large" disabled={action.busy}>
          <Icon name="star" />
          Make the wish
        </button>
      </div>
      <ul class="examples" aria-label="Example wishes">
        {examples.map((example) => (
          <li key={example}>
            <button type="button" onClick={() => adopt(example)}>
              {example}
            </button>
          </li>
        ))}
      </ul>
      <div class="row spread">
        <p class="note">
          Wishes are turned into code by the <b>{proxy.name}</b> proxy
          {proxy.model ? (
            <>
              , with <b>{proxy.model}</b>.
            </>
          ) : (
            '. It knows wishes like these.'
          )}
        </p>
        {unused.length > EXAMPLES_SHOWN && (
          <button type="button" class="button small" onClick={() => setFirstExample(start + EXAMPLES_SHOWN)}>
            <Icon name="dice" />
            More ideas
          </button>
        )}
      </div>
    </form>
  );
}
