export const setups = [{}, { width: 4, height: 3 }, { width: 15, height: 15, line: 5 }];

/** Texts near enough to a move to get past the notation, some of them legal. */
export const moveLike = /^[A-Qa-c] ?[0-9]{1,2}$/;

/** Each of their moves is a search, so they are asked for fewer. */
export const slowBots = ["best"];

export const sampleOutcome = { winners: [0], reason: "line" };
