/** A knockout among the best of a league. docs/arena.md states its rules. */
import { type ScheduledMatch, scheduleMatch, type Tournament } from "./schedule.ts";
import { type PlayedMatch, rank } from "./standings.ts";

/** A tie that is still level after this many legs goes to the better place in the league. */
const MOST_LEGS = 2;

/** One meeting. With no more entrants than go on from it, it is a bye, and has no matches. */
export interface Tie<Played> {
  /** The best in the league first. */
  readonly entrants: number[];
  readonly matches: Played[];
  /** Its entrants, the best first, once it is decided. */
  readonly order?: number[];
}

/** The stages, of which the last is the final. */
export type Bracket<Played> = Tie<Played>[][];

export interface Knockout extends Tournament {
  /** Those who take part, the best in the league first. */
  readonly qualified: readonly number[];
}

/** `null` if fewer than two would take part. Bots that share a rank keep the order of entry. */
export function knockoutAfter(
  tournament: Tournament,
  entrantCount: number,
  league: readonly PlayedMatch[],
  size: number,
): Knockout | null {
  if (Math.min(size, entrantCount) < 2) return null;
  const best = rank(tournament.game, entrantCount, league).slice(0, size);
  return { ...tournament, qualified: best.map(({ entrant }) => entrant) };
}

/** In a solo game, two bots meet by playing the same seed. */
function tableSizeOf({ game, setup }: Pick<Tournament, "game" | "setup">): number {
  return Math.max(2, game.seats(setup).length);
}

/** How many go on from a tie that is not the final: one of two or three, and two of four. */
export function placesGoingOn(tournament: Pick<Tournament, "game" | "setup">): number {
  return Math.floor(tableSizeOf(tournament) / 2);
}

/** The usual bracket, in which the first and the second can meet only in the final. */
function firstPairs(qualified: readonly number[]): number[][] {
  let places = [0];
  while (places.length < qualified.length) {
    const last = 2 * places.length - 1;
    places = places.flatMap((place) => [place, last - place]);
  }
  return inPairs(places).map((pair) =>
    pair.filter((place) => place < qualified.length).map((place) => qualified[place]),
  );
}

function inPairs(items: readonly number[]): number[][] {
  return Array.from({ length: items.length / 2 }, (_, pair) => items.slice(2 * pair, 2 * pair + 2));
}

/** Deals to the tables forwards and then backwards, so that they are about as strong. */
function dealEvenly(entrants: readonly number[], tableSize: number): number[][] {
  const count = Math.ceil(entrants.length / tableSize);
  const tables = Array.from({ length: count }, (): number[] => []);
  for (const [place, entrant] of entrants.entries()) {
    const step = place % (2 * count);
    tables[step < count ? step : 2 * count - 1 - step].push(entrant);
  }
  return tables;
}

function stageAfter<Played>(knockout: Knockout, before?: readonly Tie<Played>[]): Tie<Played>[] {
  const { qualified } = knockout;
  const inLeagueOrder = (entrants: readonly number[]): number[] =>
    qualified.filter((entrant) => entrants.includes(entrant));
  const left = before?.flatMap(({ order = [] }) => order.slice(0, placesGoingOn(knockout)));

  const size = tableSizeOf(knockout);
  let tables: number[][];
  if (size > 2) tables = dealEvenly(inLeagueOrder(left ?? qualified), size);
  else tables = left ? inPairs(left).map(inLeagueOrder) : firstPairs(qualified);
  return tables.map((entrants) => ({ entrants, matches: [] }));
}

/** A leg has a match for each entrant, in which it takes the first seat. */
function nextMatch(knockout: Knockout, stage: number, tie: Tie<unknown>): ScheduledMatch {
  const { entrants, matches } = tie;
  const seats = knockout.game.seats(knockout.setup);
  const table = seats.map((seat) => entrants[(matches.length + seat) % entrants.length]);

  // The numbers go on from the league's. In a solo game, a leg's matches share one, and so a seed.
  const first = knockout.games + 1 + stage * MOST_LEGS * tableSizeOf(knockout);
  const leg = Math.floor(matches.length / entrants.length);
  return scheduleMatch(knockout.seed, first + (seats.length === 1 ? leg : matches.length), table);
}

/** `undefined` while more must be played. `places` is how many of them go on, or win. */
function orderOf(
  { game }: Knockout,
  { entrants, matches }: Tie<PlayedMatch>,
  places: number,
): number[] | undefined {
  if (entrants.length <= places) return entrants;
  const legs = matches.length / entrants.length;
  if (legs === 0 || !Number.isInteger(legs)) return undefined;

  const amongThemselves = matches.map((played) => {
    const seats = played.scheduled.seats.map(({ entrant, seed }) => ({
      entrant: entrants.indexOf(entrant),
      seed,
    }));
    return { ...played, scheduled: { ...played.scheduled, seats } };
  });
  const rows = rank(game, entrants.length, amongThemselves);
  const isLevel = rows[places - 1].rank === rows[places].rank;
  return isLevel && legs < MOST_LEGS ? undefined : rows.map(({ entrant }) => entrants[entrant]);
}

export function isDecided(bracket: Bracket<unknown>): boolean {
  const last = bracket.at(-1);
  return last?.length === 1 && last[0].order !== undefined;
}

/** Plays on from `start` to the end. The ties of a stage are played side by side. */
export async function playKnockout<Played extends PlayedMatch>(
  knockout: Knockout,
  start: Bracket<Played>,
  play: (scheduled: ScheduledMatch) => Promise<Played>,
  onChange?: (bracket: Bracket<Played>) => void,
): Promise<Bracket<Played>> {
  const bracket = start.map((ties) => [...ties]);

  async function playTie(stage: number, index: number): Promise<void> {
    const ties = bracket[stage];
    const places = ties.length === 1 ? 1 : placesGoingOn(knockout);
    while (!ties[index].order) {
      const tie = ties[index];
      const order = orderOf(knockout, tie, places);
      if (order) ties[index] = { ...tie, order };
      else {
        const played = await play(nextMatch(knockout, stage, tie));
        ties[index] = { ...tie, matches: [...tie.matches, played] };
      }
      onChange?.(bracket.map((each) => [...each]));
    }
  }

  for (let stage = 0; !isDecided(bracket); stage++) {
    bracket[stage] ??= stageAfter(knockout, bracket[stage - 1]);
    await Promise.all(bracket[stage].map((_, index) => playTie(stage, index)));
  }
  return bracket;
}
