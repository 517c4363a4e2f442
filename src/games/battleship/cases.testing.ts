export const setups = [
  {},
  { fleet: "classic", touching: false },
  { mode: "duel" },
  { mode: "duel", fleet: "classic", touching: false, extraShot: true },
];

/** Texts near enough to a move to get past the notation, some of them legal. */
export const moveLike = /^([A-Ka-c] ?1?[0-9]|([A-K][0-9][hv] ?){2,5})$/;

export const sampleOutcome = { winners: [0], reason: "sunk", score: 12 };

/** Plays on until something shows that the view hid. */
export function hiddenIn(match) {
  const [seat] = match.toMove;
  match.play("resign");
  return match.view(seat).enemyFleet;
}
