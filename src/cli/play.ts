import { games } from "../games/registry.ts";
import { terminalMessages } from "../messages/terminal.ts";
import { readGameId } from "./choices.ts";
import { beforeLeaving, INTERRUPTED } from "./leaving.ts";
import { onAnotherThread } from "./play/botWorker.ts";
import type { GameChoice } from "./play/menu.ts";
import { playByLines } from "./play/piped.ts";
import { type PlayFlags, readPlan } from "./play/plan.ts";
import { PlayLoop } from "./play/playLoop.ts";
import { SaveFile } from "./play/saveFile.ts";
import { TerminalSeat } from "./play/terminalSeat.ts";
import { LiveTimeline, PlaybackScreen } from "./playbackScreen.ts";
import { runScreen } from "./screen/screen.ts";
import { isInteractive, language } from "./terminal.ts";
import { resultLine } from "./transcript.ts";
import { UserError } from "./userError.ts";

export async function play(name: string | undefined, flags: PlayFlags): Promise<void> {
  const saveFile = flags.save === undefined ? undefined : new SaveFile(flags.save);
  const choice = await chooseGame(name, flags);
  if (!choice) {
    process.exitCode = INTERRUPTED;
    return;
  }

  const plan = await readPlan(choice.id, choice.flags);
  const hasOpponents = plan.bot !== undefined && plan.game.seats(plan.setup).length > 1;
  const makeBotWorker = hasOpponents && isInteractive() ? onAnotherThread() : undefined;
  const seat = new TerminalSeat({ ...plan, makeBotWorker });
  saveFile?.follow(seat);

  const save = beforeLeaving(() => saveFile?.close());
  try {
    if (isInteractive()) await playOnScreen(seat, saveFile);
    else await playByLines(seat);
  } finally {
    save();
  }
}

async function chooseGame(
  name: string | undefined,
  flags: PlayFlags,
): Promise<GameChoice | undefined> {
  if (name !== undefined) return { id: readGameId(name), flags };
  if (isInteractive()) return (await import("./play/menu.ts")).askForGame(flags);
  throw new UserError(terminalMessages[language].needsGame(Object.keys(games).join(", ")));
}

async function playOnScreen(first: TerminalSeat, saveFile?: SaveFile): Promise<void> {
  let latest = first;
  const follow = (seat: TerminalSeat): void => {
    latest = seat;
    saveFile?.follow(seat);
  };

  await runScreen(
    first.isWatched ? new PlaybackScreen(new LiveTimeline(first)) : new PlayLoop(first, follow),
  );
  // Quitting clears the screen, so the result is printed again.
  if (latest.match.outcome) console.log(resultLine(latest.match));
}
