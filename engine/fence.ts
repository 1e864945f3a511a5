/** What was copied from a chat may still have its Markdown fence. Its lines keep their numbers. */
export function withoutFence(text: string): string {
  return text.replace(/^(\s*)```[a-z]*|```(?=\s*$)/gi, '$1');
}
