import { createInterface } from 'node:readline';
import type { View } from '../rules/journey.ts';
import { printable, screenText } from './screen.ts';

export class Terminal {
  readonly #reader = createInterface({ input: process.stdin, output: process.stdout });
  // An iterator keeps the lines that arrive while a turn is being played, which `question` would drop.
  readonly #lines = this.#reader[Symbol.asyncIterator]();
  #isClosed = false;

  constructor() {
    this.#reader.on('close', () => {
      this.#isClosed = true;
    });
    // Readline takes Ctrl-C for itself, and a model may be minutes from answering.
    this.#reader.on('SIGINT', () => process.exit(130));
  }

  show(view: View): void {
    console.clear();
    console.log(screenText(view));
  }

  say(text: string): void {
    console.log(printable(text));
  }

  /** The end of input counts as `quit`. */
  async ask(prompt = '> '): Promise<string> {
    if (!this.#isClosed) {
      this.#reader.setPrompt(prompt);
      this.#reader.prompt();
    }
    return (await this.#lines.next()).value ?? 'quit';
  }

  close(): void {
    this.#reader.close();
  }
}
