/** A battle that is still undecided after this turn is a draw. */
export const TURN_LIMIT = 200;

/** Past this many primitives in one turn, on top of both sides' own limits, event hooks rest until the next. */
export const REACTIONS_PER_TURN = 1000;

/** Events logged in one turn. The turn's start, faints and the result are always logged. */
export const EVENTS_PER_TURN = 300;

export const MAX_STRIKES = 100;
export const MAX_STAGE = 6;
export const MAX_TAGS = 16;
export const MAX_NAME_LENGTH = 80;
export const MAX_MESSAGE_LENGTH = 200;

/** Amounts from role code are capped here, so that no product of them reaches infinity. */
export const MAX_AMOUNT = 1e9;
