// Ways to say "many things", as sources of patterns.

const HEAP =
  'lot|bunch|ton|tonne|load|heap|pile|handful|fistful|bucket|boatload|truckload|dozen|hundred|thousand|million|swarm|hail|shower|storm|barrage|volley|flurry|salvo';

export const MANY = String.raw`\b(?:(?:an? )?(?:(?:whole|big|huge|great) )?(?:(?:${HEAP})s? of|plenty of|lotta|lotsa|buncha)|(?:an? )?(?:few|dozen|hundred|thousand|[mbz]illion|[gb]azillion)|(?:so )?many|several|multiple|countless|numerous)`;

/** Captures the plural noun with the words that describe it. */
export const MANY_THINGS = String.raw`${MANY} ((?:(?!(?:to|at|and|that|which|so|with|for|of|in|on|but|if|when|it)\b)[a-z]+ ){0,2}?[a-z]{2,}[^\Wsu]s)\b`;

const COUNTED_BY_RULES =
  /\b(?:turns|rounds|times|seconds|stages|levels|stats|boosts|buffs|stacks|counters|points|crits|uses|moves|effects|types|hits|attacks)$/i;

/** "Pebbles" can be thrown, and "turns" cannot. */
export const isThing = (plural: string): boolean => !COUNTED_BY_RULES.test(plural);
