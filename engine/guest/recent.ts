/** Keeps what was used last, within a count and a total size. */
export class Recent<Value> {
  private readonly entries = new Map<string, { readonly value: Value; readonly size: number }>();
  private readonly mostEntries: number;
  private readonly mostSize: number;
  private size = 0;

  constructor(mostEntries: number, mostSize: number) {
    this.mostEntries = mostEntries;
    this.mostSize = mostSize;
  }

  get(key: string, size: number, create: () => Value): Value {
    const entry = this.entries.get(key) ?? { value: create(), size };
    if (!this.entries.delete(key)) this.size += entry.size;
    this.entries.set(key, entry);
    for (const [oldKey, old] of this.entries) {
      if (this.entries.size <= this.mostEntries && this.size <= this.mostSize) break;
      this.entries.delete(oldKey);
      this.size -= old.size;
    }
    return entry.value;
  }
}
