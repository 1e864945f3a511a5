// Declares the commands. Each one's code is loaded only when it runs, which keeps --help and the light ones quick.
import { Command, InvalidArgumentError, Option } from 'commander';
import { RETRIEVAL_MODES } from '../engine/options.ts';
import { releaseVersion } from '../engine/release.ts';
import { EXIT, type Outcome, print, printJson } from './output.ts';

export const PROXY_NAMES = ['offline', 'anthropic', 'openai'] as const;

/** Gets the command's arguments and then its options. */
type Handler = (...args: never[]) => Promise<Outcome>;

function number(text: string): number {
  if (!/^-?\d+(\.\d+)?$/.test(text.trim())) throw new InvalidArgumentError('It must be a number.');
  return Number(text);
}

function withProxy(command: Command, names: readonly string[] = PROXY_NAMES): Command {
  return command
    .addOption(
      new Option('--proxy <name>', 'what writes the patch').choices(names).env('DELTA_PROXY').default('offline'),
    )
    .addOption(new Option('--model <id>', 'the model to ask').env('DELTA_MODEL'))
    .addOption(new Option('--base-url <url>', 'a server of your own').env('DELTA_BASE_URL'))
    .option('--repairs <n>', 'how often a model may mend a refused patch (default: 2)', number)
    .option('--timeout <seconds>', 'the longest wait for one answer of a model', number)
    .addOption(
      new Option('--retrieval <mode>', 'when a model sees only part of the role')
        .choices(RETRIEVAL_MODES)
        .default('auto'),
    );
}

function withTrial(command: Command): Command {
  return command
    .option('--opponents <n>', 'random battles in the trial (default: 100)', number)
    .option('--seed <n>', "the trial's seed (default: 1)", number);
}

function withOutput(command: Command): Command {
  return command
    .option('-o, --output <file>', 'the role file to write (default: named after the species)')
    .option('--force', 'overwrite that file if it exists');
}

function withLab(command: Command): Command {
  return withProxy(command, [...PROXY_NAMES, 'reference'])
    .option('-o, --output <file>', 'the run file to write, or to resume')
    .option('--concurrency <n>', 'steps at once (default: 4)', number)
    .option('--max-tokens <n>', 'begin no step once the run has spent this many', number);
}

export function buildProgram(): Command {
  const program = new Command('delta-engine')
    .description('Grow a game character by wishing in plain words.')
    .version(releaseVersion())
    .option('--json', 'print one JSON object on standard output')
    .configureHelp({ showGlobalOptions: true })
    .exitOverride();

  const command = (usage: string, description: string, load: () => Promise<Handler>): Command =>
    program
      .command(usage)
      .description(description)
      .action(async (...args: unknown[]) => {
        const { json, text, refused, failed } = await (await load())(...(args as never[]));
        if (program.opts().json) printJson(json);
        else print(await text());
        process.exitCode = failed ? EXIT.failed : refused ? EXIT.refused : EXIT.done;
      });

  withOutput(
    command('new <species>', 'give birth to a role', async () => (await import('./commands/new.ts')).newRole)
      .requiredOption('--types <types...>', 'one to three types, such as Bug or Fire,Flying')
      .option('--stats <stats>', 'base stats, such as hp=100,speed=120 (default: 80 each)')
      .option('--gender <text>', 'any text'),
  );
  withTrial(
    withProxy(
      command(
        'wish <role> <wish...>',
        'grant a wish in plain words',
        async () => (await import('./commands/grow.ts')).wish,
      ),
    ),
  );
  withTrial(
    command(
      'apply <role> <increment>',
      'apply an increment from a TypeScript file',
      async () => (await import('./commands/grow.ts')).apply,
    ),
  );
  withProxy(
    withOutput(
      command(
        'import <script>',
        "grow a role from a role script in the paper's format",
        async () => (await import('./commands/import.ts')).importRole,
      ),
    ),
  );
  command('show <role>', 'show a role and its talents', async () => (await import('./commands/show.ts')).show)
    .option('--code', 'show the merged class')
    .addOption(new Option('--script', "print it as a role script in the paper's format").conflicts('code'));
  command(
    'log <role>',
    'list its increments, with their wishes and authors',
    async () => (await import('./commands/lineage.ts')).log,
  );
  command(
    'undo <role>',
    'take back its newest increment',
    async () => (await import('./commands/lineage.ts')).undoNewest,
  );
  withTrial(
    command(
      'trial <role>',
      'prove it against random opponents',
      async () => (await import('./commands/trial.ts')).trial,
    ),
  );
  command('battle <role-a> <role-b>', 'play one battle', async () => (await import('./commands/battle.ts')).playBattle)
    .option('--seed <n>', "the battle's seed (default: 1)", number)
    .option('--moves-a <moves>', "the first role's moves in turn, with commas between (default: random)")
    .option('--moves-b <moves>', "the second role's");
  withProxy(
    command(
      'serve',
      'start the game, to be played in a browser',
      async () => (await import('./commands/serve.ts')).serve,
    )
      .addOption(new Option('--port <n>', 'the port (default: 4000)').argParser(number).env('PORT'))
      .option('--data <folder>', 'where the game is saved', 'delta-data')
      .option('--host <address>', 'the address to listen on (default: 127.0.0.1)')
      .option('--public-url <origin>', 'the address that players use, behind a reverse proxy')
      .addOption(
        new Option('--laws <name>', 'fair is rated; open allows whatever runs')
          .choices(['fair', 'open'])
          .default('fair'),
      )
      .option('--turn-seconds <n>', "a live battle's turn timer (default: 60)", number)
      .option('--rate <n>', 'costly requests of each kind that a player may make in a minute (default: 30)', number)
      .option('--daily-tokens <n>', 'model tokens that the whole server may spend in a day (default: 2000000)', number),
  );
  withLab(
    command(
      'eval',
      'score a proxy on a suite of wishes',
      async () => (await import('./commands/eval.ts')).evaluateProxy,
    )
      .option('--suite <name>', 'easy, hard, or a folder')
      .addOption(
        new Option('--rescore <run>', "score a run's stored replies again, asking no proxy").conflicts([
          'suite',
          'repeats',
        ]),
      )
      .option('--repeats <n>', 'how often each step is asked (default: 1)', number)
      .addOption(
        new Option('--judge [service]', "also have a model judge Acc (default: the proxy's)").choices([
          'anthropic',
          'openai',
        ]),
      )
      .option('--judge-model <id>', "the judge's model")
      .option('--judge-base-url <url>', "the judge's server"),
  );
  withLab(
    command(
      'scale',
      'add random talents to a role until one fails',
      async () => (await import('./commands/scale.ts')).growPatchworks,
    )
      .option('--roles <n>', 'roles to grow (default: 5)', number)
      .option('--steps <n>', 'talents after which a role has survived (default: 60)', number)
      .option('--seed <n>', 'chooses the talents (default: 1)', number)
      .option('--suite <name>', "draw this suite's wishes instead"),
  );
  command(
    'report <runs...>',
    'put runs side by side in one HTML page',
    async () => (await import('./commands/report.ts')).report,
  ).option('-o, --output <file>', 'the page to write', 'report.html');
  command('api', 'print what an increment can use', async () => (await import('./commands/api.ts')).api);
  command(
    'setup',
    "install the sandbox's runtime now, rather than on first use",
    async () => (await import('./commands/setup.ts')).setup,
  );
  command('demo', "play the paper's example, writing no file", async () => (await import('./commands/demo.ts')).demo);
  return program;
}
