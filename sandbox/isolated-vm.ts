// The part of isolated-vm 7 that we use. Its own declarations are missing wherever npm skips the optional package.

export interface IsolatedVm {
  readonly Isolate: new (options: { memoryLimit: number; onCatastrophicError: (message: string) => void }) => Isolate;
  readonly ExternalCopy: new (value: SharedArrayBuffer) => { copyInto(): unknown };
}

export interface Isolate {
  readonly isDisposed: boolean;
  createContextSync(): Context;
  getHeapStatisticsSync(): { readonly used_heap_size: number };
}

export interface Context {
  eval(code: string, options: { filename: string; reference: true }): Promise<Reference>;
  evalSync(code: string, options: { filename: string; reference: true }): Reference;
}

export interface Reference {
  readonly typeof: string;
  /** As an argument, turns back into the plain value inside the isolate that owns it. */
  derefInto(): unknown;
  applySync(receiver: undefined, args: readonly unknown[], options: { result: { reference: true } }): Reference;
  apply(receiver: undefined, args: readonly unknown[]): Promise<unknown>;
}
