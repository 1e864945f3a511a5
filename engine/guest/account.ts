// Tells the sandbox whose work is being done, so that a call which has to be stopped can still be blamed.

/** The world's own work. A role's account is its side plus one. */
export const NO_ROLE = 0;

let current = NO_ROLE;
let tellSandbox: (account: number) => void = () => {};

export function openAccounts(charge: (account: number) => void): void {
  tellSandbox = charge;
  current = NO_ROLE;
}

/** Returns the account that it replaces. */
export function chargeTo(account: number): number {
  const outer = current;
  if (account !== outer) {
    tellSandbox(account);
    current = account;
  }
  return outer;
}
