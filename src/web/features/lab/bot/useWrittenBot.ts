import { useEffect, useState } from "preact/hooks";
import { Referee } from "../../../../arena/referee.ts";
import type { Seat } from "../../../../core/game.ts";
import { drawSeed } from "../../../../library.ts";
import type { Session } from "../../../play/session.ts";
import type { WebGame } from "../../../play/webGame.ts";
import { reportSandboxFailure } from "./botRun.ts";
import type { BotEditorState } from "./editorState.ts";
import { openSandbox } from "./sandbox/frame.ts";
import type { Problem } from "./sandbox/protocol.ts";
import { SandboxedBot } from "./sandbox/sandboxedBot.ts";

/** Has the lab's bot, in a sandbox, make its moves in a session. A fault is a resignation. */
export function useWrittenBot(session: Session, state: BotEditorState, game: WebGame): void {
  const [loaded, setLoaded] = useState<{ bot: SandboxedBot; code: string } | null>(null);
  const { matchKey, botToMove } = session;
  const isOver = session.match.outcome !== null;

  function report(problem: Problem, code: string): void {
    state.duelProblem.value = problem;
    state.markProblem(problem, code);
  }

  // Each match gets a sandbox of its own.
  useEffect(() => {
    if (isOver) return;
    const left = new AbortController();

    async function load(code: string): Promise<void> {
      const bot = await SandboxedBot.connect(openSandbox(left.signal), code);
      const problem = await bot.load(drawSeed());
      if (left.signal.aborted) return;
      if (!problem) return setLoaded({ bot, code });
      report(problem, code);
      state.stopPlaying();
    }

    state.duelProblem.value = null;
    load(state.file.code).catch((error) => left.signal.aborted || reportSandboxFailure(error));
    return () => {
      left.abort();
      setLoaded(null);
    };
  }, [matchKey, isOver]);

  useEffect(() => {
    if (!loaded || botToMove === undefined) return;
    if (session.players[botToMove].kind !== "writtenBot") return;
    const { bot, code } = loaded;
    const view = session.view(botToMove);

    async function move(seat: Seat): Promise<void> {
      // The referee plays on a copy, because the player may restart or give up meanwhile.
      const copy = session.match.at(session.match.moves.length);
      const bots = copy.seats.map(() => (shown: unknown) => bot.decide(shown));
      const referee = new Referee(copy, bots, () => performance.now());
      await referee.step([seat]);
      if (session.view(seat) !== view) return;

      for (const { fault } of referee.forfeits) report(fault, code);
      session.play(copy.moves[copy.moves.length - 1], seat);
    }

    const pauseMs = game.botPauseMs?.(view);
    const timer = setTimeout(() => move(botToMove).catch(reportSandboxFailure), pauseMs);
    return () => clearTimeout(timer);
  }, [loaded, session.view()]);
}
