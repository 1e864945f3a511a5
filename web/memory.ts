// Small conveniences kept in this browser. Storage may be full or forbidden, and the game must go on without it.
type Key = 'fighter' | 'pace' | 'muted' | `seen-job:${string}`;

export function recall(key: Key): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function remember(key: Key, value: string): void {
  try {
    localStorage.setItem(key, value);
  } catch {}
}
