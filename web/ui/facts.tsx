// Small read-only views of a creature's facts.
import type { VNode } from 'preact';
import type { LogEntry, Move, RoleSummary, Stats, TypeName } from '../../server/api/index.ts';
import { tint } from '../art/type-style.ts';
import { TypeIcon } from './icon.tsx';
import { STAT_LABELS, STAT_NAMES, signed } from './words.ts';
import './facts.css';

const FULL_BAR = 160;

export function TypeChips({ types }: { types: readonly TypeName[] }): VNode {
  return (
    <span class="chips">
      {types.map((type) => (
        <span key={type} class="chip typed" style={tint(type)}>
          <TypeIcon type={type} />
          {type}
        </span>
      ))}
    </span>
  );
}

export function Bar({ share }: { share: number }): VNode {
  return (
    <span class="bar">
      <span style={{ width: `${share * 100}%` }} />
    </span>
  );
}

export function StatBars({ stats }: { stats: Stats }): VNode {
  const full = Math.max(FULL_BAR, ...Object.values(stats));
  return (
    <dl class="stat-bars">
      {STAT_NAMES.map((stat) => (
        <div key={stat}>
          <dt>{STAT_LABELS[stat]}</dt>
          <dd>
            <b>{stats[stat]}</b>
            <Bar share={stats[stat] / full} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function MoveFacts({ move, type = move.type }: { move: Move; type?: TypeName }): VNode {
  const facts = [
    move.category,
    move.power > 0 && `Power ${move.power}`,
    move.accuracy === null ? 'Never misses' : `Accuracy ${move.accuracy}%`,
    move.priority !== 0 && `Priority ${signed(move.priority)}`,
    ...move.tags,
  ];
  return (
    <p class="move-facts">
      <TypeChips types={[type]} /> {facts.filter(Boolean).join(' · ')}
    </p>
  );
}

export function recordOf({ wins, losses, draws }: RoleSummary): string {
  return `${wins} won · ${losses} lost${draws > 0 ? ` · ${draws} drawn` : ''}`;
}

/** `seat` is the side that the reader is on. */
export function LogLines({ log, seat }: { log: readonly LogEntry[]; seat: number }): VNode {
  return (
    <ol class="log-lines">
      {log.map(({ event, text }, index) => (
        <li
          key={index}
          data-kind={event.kind}
          data-side={'side' in event && event.side !== null ? (event.side === seat ? 'near' : 'far') : undefined}
        >
          {text}
        </li>
      ))}
    </ol>
  );
}
