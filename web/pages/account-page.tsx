import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Me } from '../../server/api/index.ts';
import { api } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { navigate } from '../router.tsx';
import { useSession } from '../session.ts';
import { ConfirmButton } from '../ui/confirm-button.tsx';
import { CopyField } from '../ui/copy.tsx';
import { Problem } from '../ui/states.tsx';
import { onSubmit } from '../ui/submit.ts';
import { Title } from '../ui/title.tsx';

function Rename({ me }: { me: Me }): VNode {
  const { setMe } = useSession();
  const [name, setName] = useState(me.name);
  const action = useAction();
  return (
    <form class="panel padded stack" onSubmit={onSubmit(() => action.run(() => api.rename(name).then(setMe)))}>
      <h2 aria-live="polite">
        You play as <bdi>{me.name}</bdi>
      </h2>
      <div class="field-row">
        <label class="field">
          The name that others see
          <input
            required
            dir="auto"
            maxLength={40}
            value={name}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </label>
        <button type="submit" class="button primary">
          Rename
        </button>
      </div>
      <Problem error={action.error} />
    </form>
  );
}

function RecoveryToken(): VNode {
  const [token, setToken] = useState<string>();
  const action = useAction();
  return (
    <section class="panel padded stack">
      <h2>Keep your creatures</h2>
      <p>
        Only this browser knows who you are. A recovery token signs you in anywhere, so keep it as you would a password.
      </p>
      {token ? (
        <CopyField label="Your recovery token, shown only this once" text={token} />
      ) : (
        <div>
          <ConfirmButton
            label="Make a token"
            question="Make a recovery token?"
            onConfirm={() => action.run(async () => setToken((await api.newToken()).token))}
          >
            Any earlier token stops working, and your other browsers are signed out.
          </ConfirmButton>
        </div>
      )}
      <Problem error={action.error} />
    </section>
  );
}

function SignIn(): VNode {
  const { me, setMe } = useSession();
  const [token, setToken] = useState('');
  const action = useAction();
  async function signIn(): Promise<void> {
    setMe(await api.signIn(token.trim()));
    navigate('/');
  }
  return (
    <form class="panel padded stack" onSubmit={onSubmit(() => action.run(signIn))}>
      <h2>Sign in with a token</h2>
      <p>
        {me
          ? 'This browser then leaves its present account. Make a token for that first, if you want to come back to it.'
          : 'You need no account to play: hatching a creature makes one. If you have played before, bring your creatures here.'}
      </p>
      <div class="field-row">
        <label class="field">
          Recovery token
          <input
            required
            type="password"
            autocomplete="current-password"
            value={token}
            onInput={({ currentTarget }) => setToken(currentTarget.value)}
          />
        </label>
        <button type="submit" class="button">
          Sign in
        </button>
      </div>
      <Problem error={action.error} />
    </form>
  );
}

export function AccountPage(): VNode {
  const { me } = useSession();
  return (
    <div class="stack narrow">
      <Title text="Account" />
      {me && <Rename me={me} />}
      {me && <RecoveryToken />}
      <SignIn />
    </div>
  );
}
