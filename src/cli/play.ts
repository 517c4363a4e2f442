import { games } from "../games/registry.ts";
import { terminalMessages } from "../messages/terminal.ts";
import { readGameId } from "./choices.ts";
import { beforeLeaving, INTERRUPTED } from "./leaving.ts";
import { onAnotherThread } from "./play/botWorker.ts";
import type { GameChoice } from "./play/menu.ts";
import { playByLines } from "./play/piped.ts";
import { type Plan, type PlayFlags, readPlan } from "./play/plan.ts";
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
  const closeBots = beforeLeaving(() => plan.writtenBots?.close());
  try {
    await plan.writtenBots?.check();
    await playPlan(plan, saveFile);
  } finally {
    closeBots();
  }
}

async function playPlan(plan: Plan, saveFile: SaveFile | undefined): Promise<void> {
  const hasOpponents = plan.bot !== undefined && plan.game.seats(plan.setup).length > 1;
  const needsThread = hasOpponents && !plan.writtenBots && isInteractive();
  const seat = new TerminalSeat({
    ...plan,
    makeBotWorker: needsThread ? onAnotherThread() : undefined,
  });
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
  // Quitting clears the screen, so the result is printed again, below what a written bot printed.
  first.plan.writtenBots?.close();
  for (const failure of latest.failuresAfter()) console.log(failure);
  if (latest.match.outcome && !latest.finalFailure) console.log(resultLine(latest.match));
}
