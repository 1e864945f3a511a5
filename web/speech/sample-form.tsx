import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Voice } from '../../server/api/index.ts';
import { api } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { useSession } from '../session.ts';
import { Problem } from '../ui/states.tsx';
import { onSubmit } from '../ui/submit.ts';

const PLACEHOLDER = "Oh, um... I guess we could go that way?\nIt's kind of dark in here, isn't it?";

export function SampleForm({ onLearned }: { onLearned(voice: Voice): void }): VNode {
  const { sampleLength, sampleLines } = useSession().game.limits;
  const [text, setText] = useState('');
  const action = useAction();
  // A `maxLength` would cut a long paste without a word.
  const excess = text.length - sampleLength;
  const tooLong = { message: `That is ${excess} characters over the limit of ${sampleLength}.` };
  return (
    <form class="stack tight" onSubmit={onSubmit(() => action.run(() => api.learnVoice(text).then(onLearned)))}>
      <label class="field">
        Things that a character says, each on a line
        <textarea
          rows={6}
          value={text}
          placeholder={PLACEHOLDER}
          onInput={({ currentTarget }) => setText(currentTarget.value)}
        />
      </label>
      <p class="note">
        At least {sampleLines} lines in English, and more work better. Only their style is learned: the lines are not
        kept or repeated.
      </p>
      <Problem error={excess > 0 ? tooLong : action.error} />
      <div class="row">
        <button type="submit" class="button" disabled={excess > 0} aria-disabled={action.busy}>
          {action.busy ? 'Listening…' : 'Learn this voice'}
        </button>
      </div>
    </form>
  );
}
