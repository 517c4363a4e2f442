/** Holds the rules, the seeds and the built-in bots. Written bots run in sandboxes. */

import { expose } from "comlink";
import { isLasting } from "../../../../arena/league.ts";
import { Referee, type UntrustedBot } from "../../../../arena/referee.ts";
import { seatOf } from "../../../../arena/schedule.ts";
import type { PlayedMatch } from "../../../../arena/standings.ts";
import type { Slip } from "../../../../botCode/slips/slip.ts";
import { seededBot } from "../../../../core/bots.ts";
import type { Game, Seat } from "../../../../core/game.ts";
import { Match } from "../../../../core/match.ts";
import { RESIGN } from "../../../../core/notation.ts";
import { type GameId, games } from "../../../../games/registry.ts";
import {
  type KeptRival,
  keptEntrantIn,
  type LabMatch,
  OWN,
  ownForfeitIn,
  rivalsIn,
} from "./labMatches.ts";
import type { Problem } from "./sandbox/protocol.ts";
import { type PrintedLine, PrintLog, SandboxedBot } from "./sandbox/sandboxedBot.ts";
import { SandboxedRival } from "./sandboxedRival.ts";

const PROGRESS_GAP_MS = 100;

export interface RunRequest {
  readonly gameId: GameId;
  readonly code: string;
  readonly keptRival?: KeptRival;
  readonly matches: readonly LabMatch[];
  /** Whether to keep the last match's recording, and what the bot printed. */
  readonly watched: boolean;
}

export interface Progress {
  readonly matches: number;
  /** In the match under way. */
  readonly moves: number;
  /** The line that has kept a written bot busy for seconds. */
  readonly slow?: { readonly line?: number; readonly isRival: boolean };
}

export interface RunReport {
  /** Fewer than the matches, if the bot did not load or ran out of time. */
  readonly results: readonly PlayedMatch[];
  /** What ended the run, or else the bot's first forfeit. */
  readonly problem: Problem | null;
  /** The kept rival's first fault. */
  readonly rivalProblem: Problem | null;
  /** The slips that threw nothing. */
  readonly warnings: readonly Slip[];
  readonly recording: string | null;
  /** In a watched match: the last step that the bot was asked for, and whether it chose to give up. */
  readonly lastStep: number;
  readonly hasResigned: boolean;
  readonly printed: readonly PrintedLine[];
}

/** The built-in bots' solo matches. They are most of a test's work, and always end the same way. */
const knownResults = new Map<string, PlayedMatch>();

async function botsFor(
  game: Game,
  { scheduled }: LabMatch,
  own: SandboxedBot,
  kept: SandboxedRival,
): Promise<UntrustedBot[]> {
  const bots: UntrustedBot[] = [];
  let copies = 0;
  for (const { entrant, seed } of scheduled.seats) {
    const builtIn = rivalsIn(game).find((each) => each.entrant === entrant);
    if (builtIn) bots.push(seededBot(game, builtIn.name, seed));
    else if (entrant === OWN) bots.push((view) => own.decide(view));
    else bots.push(await kept.load(copies++, seed));
  }
  return bots;
}

/**
 * Where all move at once, a seat that is not asked to move is out, and its place is settled. A test
 * needs no more than that, so the others give up instead of playing on.
 */
function skipRestIfOut(match: Match, seat: Seat): void {
  if (!match.game.description?.movesAtOnce || match.toMove.includes(seat)) return;
  while (!match.outcome) match.play(RESIGN, match.toMove[0]);
}

async function run(
  { gameId, code, keptRival, matches, watched }: RunRequest,
  sandbox: MessagePort,
  onProgress: (progress: Progress) => void,
  rivalSandboxes: readonly MessagePort[] = [],
): Promise<RunReport> {
  const game: Game = games[gameId];

  const printLog = new PrintLog();
  const own = await SandboxedBot.connect(sandbox, code, watched ? printLog : undefined);
  const kept = await SandboxedRival.connect(rivalSandboxes, keptRival?.code ?? "");
  const keptEntrant = keptEntrantIn(game);

  const results: PlayedMatch[] = [];
  let problem: Problem | null = null;
  let recording: string | null = null;
  let hasResigned = false;
  let toldAt = 0;
  let moves = 0;
  const tell = (slow?: Progress["slow"]): void =>
    onProgress({ matches: results.length, moves, slow });
  own.onSlow = (line) => tell({ line, isRival: false });
  kept.onSlow = (line) => tell({ line, isRival: true });

  for (const labMatch of matches) {
    const { scheduled } = labMatch;
    const seat = seatOf(scheduled, OWN);
    const key = JSON.stringify([gameId, labMatch]);
    const known = knownResults.get(key);
    if (known) {
      results.push(known);
      continue;
    }

    const loadProblem = seat === null ? null : await own.load(scheduled.seats[seat].seed);
    if (loadProblem) {
      problem = loadProblem;
      break;
    }

    const match = new Match(game, labMatch.setup, scheduled.seed);
    const bots = await botsFor(game, labMatch, own, kept);
    const referee = new Referee(match, bots, () => performance.now());
    for (let turn = 1; !referee.summary; turn++) {
      moves = match.moves.length;
      // Steps are counted as a `Timeline` counts them.
      const ownPlace = match.toMove.indexOf(seat ?? -1);
      if (ownPlace >= 0)
        printLog.move = game.description?.movesAtOnce ? turn : moves + ownPlace + 1;
      if (performance.now() - toldAt >= PROGRESS_GAP_MS) {
        toldAt = performance.now();
        tell();
      }
      await referee.step();
      if (!watched && seat !== null) skipRestIfOut(match, seat);
    }
    const played = { scheduled, ...referee.summary };
    results.push(played);
    if (seat === null && seatOf(scheduled, keptEntrant) === null) knownResults.set(key, played);
    for (const { seat: failed, fault } of played.forfeits) {
      if (scheduled.seats[failed].entrant === keptEntrant) kept.noteForfeit(fault);
    }

    const forfeit = ownForfeitIn(played);
    if (watched) {
      recording = match.save();
      hasResigned =
        !forfeit &&
        match.moves.some((move, index) => move === RESIGN && match.moverOf(index) === seat);
    }
    if (!forfeit) continue;
    // The other matches would only take as long, and fail too.
    if (isLasting(forfeit.fault) || !problem) problem = own.locate(forfeit.fault);
    if (isLasting(forfeit.fault)) break;
  }
  return {
    results,
    problem,
    warnings: own.warnings,
    rivalProblem: kept.problem,
    recording,
    hasResigned,
    lastStep: printLog.move,
    printed: printLog.lines,
  };
}

export const api = { run };
export type RefereeApi = typeof api;
expose(api);
