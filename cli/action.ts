import type { Command } from 'commander';
import { EXIT, type Outcome, print, printJson } from './output.ts';

/** Gets the command's arguments and then its options. */
export type Handler = (...args: never[]) => Promise<Outcome>;

/** A command's action: loads its handler, runs it, and prints the outcome. */
export function actionOf(program: Command, load: () => Promise<Handler>): (...args: unknown[]) => Promise<void> {
  return async (...args) => {
    const handler = await load();
    const { json, text, refused, failed } = await handler(...(args as never[]));
    if (program.opts().json) printJson(json);
    else print(await text());
    process.exitCode = failed ? EXIT.failed : refused ? EXIT.refused : EXIT.done;
  };
}
