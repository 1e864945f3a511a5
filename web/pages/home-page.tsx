import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { RoleSummary } from '../../server/api/index.ts';
import { useFighter } from '../arena/fighter.tsx';
import { NextRivalButton, nextRival } from '../arena/next-rival.tsx';
import { CreatureArt } from '../art/creature-art.tsx';
import { looksOf } from '../art/genome.ts';
import { Nursery } from '../create/create-page.tsx';
import { Link } from '../router.tsx';
import { useMyRoles, useSession } from '../session.ts';
import { Icon } from '../ui/icon.tsx';
import { RoleCards } from '../ui/role-cards.tsx';
import { Loaded } from '../ui/states.tsx';
import { Title } from '../ui/title.tsx';
import './pages.css';

function Welcome(): VNode {
  return (
    <div class="welcome">
      <Title text="Hatch a creature">
        Hatch a creature. <em>Wish</em> it any talent.
      </Title>
      <p>Your words become real code, proven in 100 battles. Then you fight with it.</p>
    </div>
  );
}

function Stable({ roles }: { roles: readonly RoleSummary[] }): VNode {
  const session = useSession();
  const [fighter] = useFighter(roles);
  const rival = nextRival(session);
  return (
    <div class="stack wide">
      {fighter && rival && (
        <div class="panel night padded next-up">
          <div class="versus" aria-hidden="true">
            <CreatureArt looks={fighter} alive />
            vs
            <div class="mirrored">
              <CreatureArt looks={looksOf(rival.creature)} alive />
            </div>
          </div>
          <div class="stack">
            <p class="eyebrow">
              {session.me?.beaten.includes(rival.id) ? 'You have topped the ladder' : 'Next on the ladder'}
            </p>
            <p class="billing">
              <bdi>{fighter.name}</bdi> against {rival.creature.name}
            </p>
            <p class="note">{rival.blurb}</p>
            <div class="row">
              <NextRivalButton role={fighter.id} class="primary">
                Fight
              </NextRivalButton>
              <Link class="button" href={`/roles/${fighter.id}`}>
                <Icon name="star" />
                Make a wish
              </Link>
            </div>
          </div>
        </div>
      )}
      <div class="stack">
        <Title text="Your creatures" />
        <RoleCards roles={roles}>
          <li>
            <Link class="vacancy" href="/create">
              <Icon name="plus" />
              Hatch another
            </Link>
          </li>
        </RoleCards>
      </div>
    </div>
  );
}

/** It settles on one face, so that a first creature does not flip it in the moment before its own page opens. */
function Home({ roles }: { roles: readonly RoleSummary[] }): VNode {
  const [newcomer] = useState(roles.length === 0);
  return newcomer ? <Nursery heading={<Welcome />} /> : <Stable roles={roles} />;
}

export function HomePage(): VNode {
  return (
    <Loaded load={useMyRoles()} whole>
      {(roles) => <Home roles={roles} />}
    </Loaded>
  );
}
