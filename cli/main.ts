#!/usr/bin/env node
import { CommanderError } from 'commander';
import { DeltaError } from '../engine/errors.ts';
import { EXIT, note, printJson } from './output.ts';
import { buildProgram } from './program.ts';

/** A reader such as `head` may leave early, which is no failure of ours. */
function ignoreClosedPipe(error: NodeJS.ErrnoException): void {
  if (error.code !== 'EPIPE') throw error;
}

function fail(exitCode: number, code: string, message: string): void {
  process.exitCode = exitCode;
  // Read from the arguments, since parsing them may be what failed.
  if (process.argv.includes('--json')) printJson({ status: 'error', error: { code, message } });
}

process.stdout.on('error', ignoreClosedPipe);
process.stderr.on('error', ignoreClosedPipe);

try {
  await buildProgram().parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    if (error.exitCode !== 0)
      fail(
        EXIT.badInput,
        'usage',
        error.code === 'commander.help' ? 'Name a command. See --help.' : error.message.replace(/^error: /, ''),
      );
  } else if (error instanceof DeltaError) {
    note(`Error: ${error.message}`);
    fail(error.kind === 'input' ? EXIT.badInput : EXIT.failed, error.code, error.message);
  } else {
    note(`Error: this is a bug in delta-engine.\n${error instanceof Error ? error.stack : error}`);
    fail(EXIT.failed, 'bug', String(error));
  }
}
