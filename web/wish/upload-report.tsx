import type { VNode } from 'preact';
import type { Uploaded } from '../../server/api/index.ts';
import { plural } from '../ui/words.ts';

export function UploadReport({ talents }: Uploaded): VNode {
  const kept = talents.filter(({ refusal }) => !refusal).length;
  return (
    <section class="panel padded stack tight">
      <h2>
        Uploaded, with {kept} of {plural(talents.length, 'talent')}
      </h2>
      <ul class="stack tight">
        {talents.map(({ name, refusal }, index) => (
          <li key={index}>
            <span class={`chip ${refusal ? 'bad' : 'good'}`}>{refusal ? 'Refused' : 'Kept'}</span>{' '}
            <b>
              <bdi>{name}</bdi>
            </b>
            {refusal && <p class="note">{refusal.message}</p>}
          </li>
        ))}
      </ul>
    </section>
  );
}
