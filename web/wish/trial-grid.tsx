import type { VNode } from 'preact';

const TRIAL_BATTLES = 100;

export function TrialGrid({ outcomes }: { outcomes: string }): VNode {
  const wins = outcomes.replaceAll('l', '').length;
  return (
    <figure class="trial">
      <div class="trial-cells" aria-hidden="true">
        {[...outcomes.padEnd(TRIAL_BATTLES, '-')].map((outcome, index) => (
          <i key={index} data-outcome={outcome} />
        ))}
      </div>
      <figcaption class="note">
        {outcomes ? `Won ${wins} of ${outcomes.length} trial battles` : `${TRIAL_BATTLES} trial battles await`}
      </figcaption>
    </figure>
  );
}
