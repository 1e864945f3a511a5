// The one way through: wish, retrieve, propose, check, merge, trial, laws; and repair.
import type { Checked, Compiler } from './compiler.ts';
import type { Reason } from './errors.ts';
import { describeFault } from './fault.ts';
import { MAX_LINEAGE } from './limits.ts';
import type { RetrievalMode } from './options.ts';
import { addUsage, type Brief, type FailedAttempt, type ProxyRequest, type Usage, type WishProxy } from './proxy.ts';
import { type Author, extended, type Increment, type Role } from './role.ts';
import type { Runner, TrialResult } from './runner.ts';
import { Refusal } from './source/refusal.ts';
import type { Stack } from './stack.ts';
import type { Law, LawCase } from './world.ts';

/** A stage that is beginning, or a piece of the proxy's reply. */
export type GrowthEvent =
  | { readonly stage: 'retrieve' }
  | { readonly stage: 'propose'; readonly attempt: number }
  /** `restart` means that the text so far was discarded. */
  | { readonly stage: 'text'; readonly text: string; readonly restart: boolean }
  | { readonly stage: 'check'; readonly source: string }
  | { readonly stage: 'merge' }
  | { readonly stage: 'trial'; readonly opponents: number }
  /** `outcomes` has a letter for each of the trial's battles: `w` won, `l` not won. */
  | { readonly stage: 'laws'; readonly trial: TrialResult; readonly outcomes: string }
  | { readonly stage: 'repair'; readonly reason: Reason };

export interface Evolved<Birth = unknown> {
  readonly status: 'evolved';
  readonly role: Role<Birth>;
  readonly increment: Increment;
  readonly trial: TrialResult;
}

export interface Refused {
  readonly status: 'refused';
  readonly reason: Reason;
  /** The last increment that was tried, and its trial if it came to one. */
  readonly source?: string;
  readonly trial?: TrialResult;
  /** What the proxy spent. */
  readonly author?: Author;
}

export type GrowthResult<Birth = unknown> = Evolved<Birth> | Refused;

export interface Growth<Birth> {
  readonly compiler: Compiler;
  readonly runner: Runner;
  readonly law: Law<Birth> | undefined;
  readonly run: LawCase<Birth>['run'];
  readonly secret: number;
  readonly opponents: number;
  readonly seed: number;
  readonly signal: AbortSignal | undefined;
  readonly emit: (event: GrowthEvent) => void;
}

export interface Wishing<Birth> {
  readonly proxy: WishProxy<Birth>;
  readonly brief: Brief;
  readonly repairs: number;
  readonly retrieval: RetrievalMode;
}

const MOST_FAULTS_QUOTED = 2;

function trialReason({ faults, passed, battles }: TrialResult): Reason {
  const descriptions = [...new Set(faults.map(describeFault))].slice(0, MOST_FAULTS_QUOTED);
  const summary = passed < battles ? `It failed ${battles - passed} of ${battles} trial runs.` : 'It failed its trial.';
  return { code: 'trial', message: [summary, ...descriptions].join('\n') };
}

export interface Verdict {
  readonly trial: TrialResult;
  /** Set if the role failed its trial or breaks the laws. */
  readonly reason?: Reason;
}

/** The trial, and then the laws. `focus` is the talent on trial; without one, all are. */
export async function judge<Birth>(
  { runner, law, run, secret, opponents, seed, signal, emit }: Growth<Birth>,
  role: Role<Birth>,
  stack: Stack,
  focus?: string,
): Promise<Verdict> {
  emit({ stage: 'trial', opponents });
  const { trial, outcomes } = await runner.trial({ stack, birth: role.birth }, { opponents, seed, focus }, signal);
  if (trial.faults.length > 0) return { trial, reason: trialReason(trial) };
  emit({ stage: 'laws', trial, outcomes });
  const reason = await law?.({ role, trial, run, secret });
  return reason ? { trial, reason } : { trial };
}

export async function applyIncrement<Birth>(
  growth: Growth<Birth>,
  before: Role<Birth>,
  source: string,
  wish: string | null,
  author: Author,
): Promise<GrowthResult<Birth>> {
  const { compiler, emit } = growth;
  let checked: Checked;
  try {
    if (before.lineage.length >= MAX_LINEAGE)
      throw new Refusal('too-large', `A role has at most ${MAX_LINEAGE} increments.`);
    emit({ stage: 'check', source });
    checked = compiler.check(before, source);
    emit({ stage: 'merge' });
    await compiler.compile(checked.stack, before.birth);
  } catch (error) {
    if (error instanceof Refusal) return { status: 'refused', reason: error.reason, source };
    throw error;
  }

  const increment = compiler.record(before, checked, wish, author);
  const role = extended(
    { ...before, world: { name: compiler.world.name, version: compiler.world.version } },
    increment,
  );
  const { trial, reason } = await judge(growth, role, checked.stack, increment.empty ? undefined : increment.name);
  return reason ? { status: 'refused', reason, source, trial } : { status: 'evolved', role, increment, trial };
}

/** What the proxy may see of the role. Showing it is put off, since a proxy that is no model may never ask. */
async function retrieve<Birth>(
  growth: Growth<Birth>,
  { proxy, brief, retrieval: mode }: Wishing<Birth>,
  request: ProxyRequest<Birth>,
): Promise<{ show: () => string; usage?: Usage }> {
  const { Retrieval } = await import('./retrieval.ts');
  const retrieval = new Retrieval(request.role, growth.compiler.stackOf(request.role), request.wish, brief);
  if (mode === 'off' || (mode === 'auto' && retrieval.fitsWhole())) return { show: () => retrieval.whole() };
  if (!proxy.select) return { show: () => retrieval.partial() };
  growth.emit({ stage: 'retrieve' });
  const { entries, usage } = await proxy.select({ ...request, skeleton: retrieval.skeleton() });
  return { show: () => retrieval.partial(entries), usage };
}

export async function grantWish<Birth>(
  growth: Growth<Birth>,
  wishing: Wishing<Birth>,
  role: Role<Birth>,
  wish: string,
): Promise<GrowthResult<Birth>> {
  const { compiler, emit, signal } = growth;
  const { proxy, brief } = wishing;
  const request = { wish, role, className: compiler.classNameOf(role.name), brief, signal };
  const takenNames = new Set([...compiler.base.keys(), ...compiler.stackOf(role).slots.keys()]);
  const retrieved = await retrieve(growth, wishing, request);
  let tokens = retrieved.usage;
  let failed: FailedAttempt | undefined;

  for (let attempt = 1; ; attempt++) {
    emit({ stage: 'propose', attempt });
    const proposal = await proxy.propose({
      ...request,
      get roleCode(): string {
        return retrieved.show();
      },
      takenNames,
      failed,
      onText: (text, restart) => emit({ stage: 'text', text, restart }),
    });
    tokens = addUsage(tokens, proposal.usage);
    const author: Author = {
      proxy: proxy.name,
      ...(proxy.model && { model: proxy.model }),
      ...(tokens && { tokens }),
      attempts: attempt,
    };
    if (proposal.kind === 'declined') return { status: 'refused', reason: proposal.reason, author };

    const result: GrowthResult<Birth> =
      proposal.kind === 'increment'
        ? await applyIncrement(growth, role, proposal.source, wish, author)
        : { status: 'refused', reason: proposal.reason, source: proposal.reply };
    if (result.status === 'evolved') return result;
    if (proxy.deterministic || attempt > wishing.repairs) return { ...result, author };
    failed = { source: result.source ?? '', reason: result.reason };
    emit({ stage: 'repair', reason: result.reason });
  }
}
