// Declares the `voice` commands. Each one's code is loaded only when it runs.
import { type Command, Option } from 'commander';
import { DeltaError } from '../engine/errors.ts';
import { VoiceError } from '../voice/errors.ts';
import { actionOf, type Handler } from './action.ts';

function withFormat(command: Command): Command {
  const formats = ['fountain', 'text', 'csv', 'jsonl'];
  return command.addOption(new Option('--format <name>', "the dialogue's format (default: detected)").choices(formats));
}

/** voice/ imports nothing of the engine, so its errors are its own. */
function rethrow(cause: unknown): never {
  throw cause instanceof VoiceError ? new DeltaError('input', cause.code, cause.message, { cause }) : cause;
}

export function addVoiceCommands(program: Command): void {
  const voice = program.command('voice').description("learn characters' speaking styles from dialogue");
  const command = (usage: string, description: string, load: () => Promise<Handler>): Command =>
    voice
      .command(usage)
      .description(description)
      .action((...args: unknown[]) => actionOf(program, load)(...args).catch(rethrow));

  withFormat(
    command('cast <file>', 'list who speaks in a dialogue file', async () => {
      return (await import('./commands/voice-cast.ts')).listCast;
    }),
  );
}
