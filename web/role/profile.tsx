import type { VNode } from 'preact';
import type { Role } from '../../server/api/index.ts';
import { api } from '../api/client.ts';
import { useAction } from '../api/use-action.ts';
import { Portrait } from '../art/portrait.tsx';
import { tint } from '../art/type-style.ts';
import { Link, navigate } from '../router.tsx';
import { ConfirmButton } from '../ui/confirm-button.tsx';
import { recordOf, StatBars, TypeChips } from '../ui/facts.tsx';
import { Icon } from '../ui/icon.tsx';
import { Problem } from '../ui/states.tsx';
import { Title } from '../ui/title.tsx';

export function Profile({ role, mine }: { role: Role; mine: boolean }): VNode {
  const action = useAction();
  async function retire(): Promise<void> {
    await api.retire(role.id);
    navigate('/', { replace: true });
  }
  return (
    <div class="role-side" style={tint(role.types[0])}>
      <div class="panel profile">
        <Portrait looks={role} />
        <div class="padded stack tight">
          <Title text={role.name} />
          <TypeChips types={role.types} />
          <p class="note">
            {!mine && (
              <>
                Raised by <bdi>{role.owner.name}</bdi>
                <br />
              </>
            )}
            Rating <b>{role.rating}</b> · {recordOf(role)}
          </p>
          {mine && (
            <Link class="button" href="/arena">
              <Icon name="swords" />
              To the arena
            </Link>
          )}
        </div>
      </div>
      <div class="panel padded stack role-stats">
        <StatBars stats={role.stats} />
        <div class="row">
          <a class="button small" href={`/api/roles/${role.id}/file`} download>
            <Icon name="down" />
            Download
          </a>
          {mine && (
            <ConfirmButton
              label="Retire"
              question={
                <>
                  Retire <bdi>{role.name}</bdi>?
                </>
              }
              onConfirm={() => action.run(retire)}
            >
              It leaves for good, though its replays stay. Download it first if you may want it back.
            </ConfirmButton>
          )}
        </div>
        <Problem error={action.error} />
      </div>
    </div>
  );
}
