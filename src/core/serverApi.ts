/** How a game talks to bots that are web servers. The arena does the sending and the waiting. */

/** What is known of the bot in one seat. Only a server has more than a name. */
export interface ServerSeat {
  readonly name: string;
  /** Its answer to `GET /`. */
  readonly profile?: unknown;
  /** Its answer in the previous turn, if that held a move. */
  answer?: unknown;
  /** How long it took in the previous turn. */
  latencyMs?: number;
}

export interface ServerMatch {
  /** No other match has it. */
  readonly id: string;
  readonly timeoutMs: number;
  readonly seats: readonly ServerSeat[];
}

/** Profiles and answers are parsed JSON from a server, and may hold anything. */
export interface ServerApi<View = unknown> {
  /** For messages. */
  readonly name: string;
  /** For one move, unless the user gives another limit. */
  readonly timeoutMs: number;
  /** Whether the server that gave this profile speaks the API. */
  acceptsProfile(profile: unknown): boolean;
  /** The body of `POST /start`, `/move` and `/end`. */
  requestFor(view: View, match: ServerMatch): object;
  /** The move in an answer to `/move`, if it holds one. */
  moveIn(answer: unknown): string | undefined;
  /** What is played after a late, broken or missing answer. */
  moveWithoutAnAnswer(view: View): string;
}
