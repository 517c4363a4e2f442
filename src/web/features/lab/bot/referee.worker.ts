/** Holds the rules, the seeds and the built-in bots. The player's bot is in the sandbox, beyond a port. */

import { expose } from "comlink";
import { Referee, type UntrustedBot } from "../../../../arena/referee.ts";
import { seatOf } from "../../../../arena/schedule.ts";
import type { PlayedMatch } from "../../../../arena/standings.ts";
import { seededBot } from "../../../../core/bots.ts";
import type { Game } from "../../../../core/game.ts";
import { Match } from "../../../../core/match.ts";
import { type GameId, games } from "../../../../games/registry.ts";
import { type LabMatch, OWN, ownForfeitIn, rivalsIn } from "./bouts.ts";
import type { Problem } from "./sandbox/protocol.ts";
import { SandboxedBot } from "./sandbox/sandboxedBot.ts";
import { type PrintedLine, Transcript } from "./transcript.ts";

const PROGRESS_GAP_MS = 100;

export interface Order {
  readonly gameId: GameId;
  readonly code: string;
  readonly bouts: readonly LabMatch[];
  /** Whether to keep the last match's recording, and what the bot printed. */
  readonly watched: boolean;
}

export interface Progress {
  readonly matches: number;
  /** In the match under way. */
  readonly moves: number;
}

export interface Report {
  /** Fewer than the bouts, if the bot did not load or ran out of time. */
  readonly results: readonly PlayedMatch[];
  /** What ended the run, or else the bot's first forfeit. */
  readonly problem: Problem | null;
  readonly recording: string | null;
  readonly printed: readonly PrintedLine[];
}

/** A built-in bot plays the same solo match alike every time, and those are most of a test's work. */
const knownResults = new Map<string, PlayedMatch>();

function contendersOf(game: Game, { scheduled }: LabMatch, own: SandboxedBot): UntrustedBot[] {
  return scheduled.seats.map(({ entrant, seed }) => {
    const rival = rivalsIn(game).find((each) => each.entrant === entrant);
    return rival ? seededBot(game, rival.name, seed) : (view) => own.decide(view);
  });
}

function throttled(tell: (progress: Progress) => void): typeof tell {
  let toldAt = 0;
  return (progress) => {
    if (performance.now() - toldAt < PROGRESS_GAP_MS) return;
    toldAt = performance.now();
    tell(progress);
  };
}

async function run(
  { gameId, code, bouts, watched }: Order,
  sandbox: MessagePort,
  onProgress: (progress: Progress) => void,
): Promise<Report> {
  const game: Game = games[gameId];
  const tell = throttled(onProgress);
  const transcript = new Transcript();
  const own = await SandboxedBot.connect(sandbox, code, watched ? transcript : undefined);

  const results: PlayedMatch[] = [];
  let problem: Problem | null = null;
  let recording: string | null = null;

  for (const bout of bouts) {
    const { scheduled } = bout;
    const seat = seatOf(scheduled, OWN);
    const key = JSON.stringify([gameId, bout]);
    const known = knownResults.get(key);
    if (known) {
      results.push(known);
      continue;
    }

    const loadProblem = seat === null ? null : await own.load(scheduled.seats[seat].seed);
    if (loadProblem) return { results, problem: loadProblem, recording, printed: transcript.lines };

    const match = new Match(game, bout.setup, scheduled.seed);
    const referee = new Referee(match, contendersOf(game, bout, own), () => performance.now());
    while (!referee.summary) {
      const moves = match.moves.length;
      // Where seats move at the same time, the bot's move comes after those of the earlier seats.
      transcript.move = moves + 1 + match.toMove.filter((other) => other < (seat ?? 0)).length;
      tell({ matches: results.length, moves });
      await referee.step();
    }
    const played = { scheduled, ...referee.summary };
    results.push(played);
    if (seat === null) knownResults.set(key, played);
    if (watched) recording = match.save();

    const forfeit = ownForfeitIn(played);
    if (!forfeit) continue;
    // The sandbox is stuck, and waiting as long again in every match would teach nothing.
    const isStuck = forfeit.fault.kind === "timeout" || forfeit.fault.kind === "crashed";
    if (isStuck || !problem) problem = forfeit.fault;
    if (isStuck) break;
  }
  return { results, problem, recording, printed: transcript.lines };
}

const api = { run };
export type RefereeApi = typeof api;
expose(api);
