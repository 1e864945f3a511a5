import { MOST_READS_PER_CHARACTER } from '../limits.ts';
import { Refusal } from './refusal.ts';

/** Lets a short source hold one costly expression. */
const FREE_READS = 2000;

/**
 * TypeScript's parser tries one reading and backs up to try another, and nested attempts multiply: 200 characters can
 * take it a second. Its scanner reads through these two methods, so counting them holds a parse to linear time, with
 * the same verdict on every machine.
 */
export class MeteredText extends String {
  private readsLeft = FREE_READS + MOST_READS_PER_CHARACTER * this.length;
  private readonly text: string;

  constructor(text: string) {
    super(text);
    this.text = text;
  }

  override charCodeAt(index: number): number {
    this.count();
    return this.text.charCodeAt(index);
  }

  override codePointAt(index: number): number | undefined {
    this.count();
    return this.text.codePointAt(index);
  }

  private count(): void {
    if (--this.readsLeft >= 0) return;
    throw new Refusal(
      'too-large',
      'The increment nests too many expressions that can be read in two ways. Write it more plainly.',
    );
  }
}
