// The HTTP API's types: all that a client knows of the server.
export type {
  Battle,
  BattleEvent,
  BattleList,
  BattleResult,
  BattleSide,
  BattleSummary,
  LogEntry,
  MoveOption,
  NewBattle,
} from './battles.ts';
export type { Failure, Reason, Stats, TypeName } from './common.ts';
export type { Game, Rival, Starter } from './game.ts';
export type { Granted, Job, Progress, Uploaded } from './jobs.ts';
export type { Me, NewPlayer, Recovery } from './players.ts';
export type { Code, Creature, LineageEntry, Move, NewRole, Role, RoleList, RoleSummary, Talent } from './roles.ts';
