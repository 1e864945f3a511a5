import { MAX_STAGE } from './limits.ts';
import type { Side } from './side.ts';
import type { Stage } from './vocabulary.ts';

export interface StageChange {
  readonly stage: Stage;
  readonly delta: number;
  readonly byFoe: boolean;
}

/** Sets a stage outright, past any hook. Returns how far it moved. */
export function setStage(side: Side, stage: Stage, wanted: number): number {
  const value = Math.max(-MAX_STAGE, Math.min(Math.trunc(wanted), MAX_STAGE)) | 0;
  const delta = value - side.stages[stage];
  if (delta === 0) return 0;
  side.stages[stage] = value;
  side.battle.log?.add({ kind: 'stage', side: side.seat, stage, delta, value });
  return delta;
}

export function changeStage(side: Side, actor: Side, stage: Stage, wanted: number): number {
  if (wanted === 0 || !side.isOpenTo(actor)) return 0;
  const byFoe = actor !== side;
  const allowed = Math.trunc(side.hooks.getStageChange(side, { stage, delta: wanted, byFoe }));
  const delta = setStage(side, stage, side.stages[stage] + allowed);
  if (delta !== 0) side.hooks.onStageChanged(side, { stage, delta, byFoe });
  return delta;
}
