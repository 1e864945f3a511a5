const MOST_ARGUMENTS = 2 ** 18;
const PRECISION = 2 ** 9;

function ignore(): void {}

/** How many arguments still fit on the stack. Unlike a count of calls, that does not depend on what has been optimised. */
export function stackRoom(): number {
  let room = 0;
  for (let more = MOST_ARGUMENTS / 2; more >= PRECISION; more /= 2) {
    try {
      ignore.apply(undefined, new Array(room + more) as []);
      room += more;
    } catch {
      // That many do not fit.
    }
  }
  return room;
}
