/** The order of the show. No scene holds, or is chosen by, a result that comes after it. */
import { sum } from "../../../../../arena/statistics.ts";
import type { Result, Tie, Tournament } from "../../../../../formats/tournament.ts";
import { isFinished } from "../run/progress.ts";
import { placingsOf, seatCountOf } from "./ranking.ts";

const BOARDS = 4;
/** However many rounds the league has, the show stops this often, to fit in a lesson. */
const LEAGUE_STOPS = 4;
/** A stage with more bots than this would not fit on the screen, and is not shown. */
const MOST_IN_BRACKET = 16;
export const PODIUM_PLACES = 3;

export type Scene =
  | { readonly kind: "opening" }
  | { readonly kind: "round"; readonly round: number; readonly matches: Result[] }
  /** The table moves from how it stood after round `from`, which is 0 at first. */
  | { readonly kind: "standings"; readonly from: number; readonly to: number }
  | { readonly kind: "bracket"; readonly firstStage: number; readonly stage: number }
  | { readonly kind: "ties"; readonly stage: number; readonly matches: Result[] }
  /** `before` are the matches of the final that have been shown. */
  | { readonly kind: "final"; readonly before: Result[]; readonly matches: Result[] }
  /** It shows who took `place` and the places behind it. */
  | { readonly kind: "podium"; readonly place: number };

/** A run in which too few bots loaded is finished, but has no matches. */
export function canBeShown(tournament: Tournament): boolean {
  return (
    isFinished(tournament) && tournament.league.some(({ scheduled }) => scheduled.number === 1)
  );
}

export function scenesOf(tournament: Tournament): Scene[] {
  const { bracket, rounds } = tournament;
  const league = leagueScenes(tournament);
  const opening: Scene = { kind: "opening" };
  const podium = podiumScenes(tournament);
  if (bracket.length > 0) return [opening, ...league, ...knockoutScenes(tournament), ...podium];

  // The last standings name the champion, so they wait for the podium.
  const table: Scene = { kind: "standings", from: rounds, to: rounds };
  return [opening, ...league.slice(0, -1), ...podium, table];
}

function leagueScenes({ rounds, league, entries }: Tournament): Scene[] {
  const stops = Math.min(rounds, LEAGUE_STOPS);
  const roundAt = (stop: number): number => Math.floor((stop * rounds) / stops);
  const timesShown = entries.map(() => 0);

  return Array.from({ length: stops }, (_, stop): Scene[] => {
    const [from, to] = [roundAt(stop), roundAt(stop + 1)];
    const ofRound = league.filter(({ scheduled }) => scheduled.number === from + 1);
    return [
      { kind: "round", round: from + 1, matches: pickMatches(ofRound, timesShown) },
      { kind: "standings", from, to },
    ];
  }).flat();
}

function entrantsIn({ scheduled }: Result): number[] {
  return scheduled.seats.map(({ entrant }) => entrant);
}

/** Takes the matches of those who have been on the screen least, and counts them in `timesShown`. */
function pickMatches(matches: readonly Result[], timesShown: number[]): Result[] {
  // Results are stored as they come, and the show must be the same every time.
  const waiting = matches
    .map((result) => ({ result, key: String(entrantsIn(result)) }))
    .sort((one, other) => (one.key < other.key ? -1 : 1))
    .map(({ result }) => result);
  const fameOf = (result: Result): number => sum(entrantsIn(result).map((one) => timesShown[one]));

  const picked: Result[] = [];
  while (picked.length < BOARDS && waiting.length > 0) {
    const next = waiting.reduce((best, result) => (fameOf(result) < fameOf(best) ? result : best));
    waiting.splice(waiting.indexOf(next), 1);
    for (const entrant of entrantsIn(next)) timesShown[entrant]++;
    picked.push(next);
  }
  return picked;
}

function knockoutScenes(tournament: Tournament): Scene[] {
  const { bracket } = tournament;
  const firstStage = bracket.findIndex(
    (ties) => ties.flatMap(({ entrants }) => entrants).length <= MOST_IN_BRACKET,
  );

  return bracket.flatMap((ties, stage): Scene[] => {
    if (stage < firstStage) return [];
    const drawn: Scene = { kind: "bracket", firstStage, stage };
    if (stage === bracket.length - 1) return [drawn, ...finalScenes(tournament, ties[0])];
    return [drawn, ...lastLegs(ties).map((matches): Scene => ({ kind: "ties", stage, matches }))];
  });
}

/** The leg that decided each tie, with as many whole legs on a screen as fit. */
function lastLegs(ties: readonly Tie[]): Result[][] {
  const screens: Result[][] = [];
  for (const { entrants, matches } of ties) {
    const leg = matches.slice(-entrants.length);
    const screen = screens.at(-1);
    if (screen && screen.length + leg.length <= BOARDS) screen.push(...leg);
    else if (leg.length > 0) screens.push(leg);
  }
  return screens;
}

/** Every match has the screen to itself. In a solo game, the finalists play side by side. */
function finalScenes(tournament: Tournament, { entrants, matches }: Tie): Scene[] {
  const atOnce = seatCountOf(tournament) === 1 ? entrants.length : 1;
  return Array.from({ length: matches.length / atOnce }, (_, index) => ({
    kind: "final",
    before: matches.slice(0, index * atOnce),
    matches: matches.slice(index * atOnce, (index + 1) * atOnce),
  }));
}

/** First the empty podium, and then one step of it at each press. */
function podiumScenes(tournament: Tournament): Scene[] {
  const taken = placingsOf(tournament).map(({ place }) => place);
  const places = [...new Set(taken)].filter((place) => place <= PODIUM_PLACES).reverse();
  return [PODIUM_PLACES + 1, ...places].map((place) => ({ kind: "podium", place }));
}
