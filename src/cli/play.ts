import { isDuel } from "../arena/schedule.ts";
import type { Match } from "../core/match.ts";
import { games } from "../games/registry.ts";
import { terminalMessages } from "../messages/terminal.ts";
import { readGameId } from "./choices.ts";
import { beforeLeaving, INTERRUPTED } from "./leaving.ts";
import { BotFilm } from "./play/botFilm.ts";
import { onAnotherThread } from "./play/botWorker.ts";
import type { PlayFlags } from "./play/flags.ts";
import type { Order } from "./play/menu.ts";
import { playByLines } from "./play/piped.ts";
import { type Plan, readPlan } from "./play/plan.ts";
import { PlayLoop } from "./play/playLoop.ts";
import { SaveFile } from "./play/saveFile.ts";
import { Table } from "./play/table.ts";
import { PlaybackScreen } from "./playbackScreen.ts";
import { runScreen } from "./screen/screen.ts";
import { isInteractive, language } from "./terminal.ts";
import { resultLine } from "./transcript.ts";
import { UserError } from "./userError.ts";

export async function play(name: string | undefined, flags: PlayFlags): Promise<void> {
  const saveFile = flags.save === undefined ? undefined : new SaveFile(flags.save);
  const order = await readOrder(name, flags);
  if (!order) {
    process.exitCode = INTERRUPTED;
    return;
  }

  const plan = withBotWorker(await readPlan(order.id, order.flags));
  const table = new Table(plan);
  saveFile?.follow(table.match);

  const save = beforeLeaving(() => saveFile?.close());
  try {
    if (isInteractive()) await playOnScreen(plan, table, saveFile);
    else await playByLines(table, plan.seed);
  } finally {
    save();
  }
}

async function readOrder(name: string | undefined, flags: PlayFlags): Promise<Order | undefined> {
  if (name !== undefined) return { id: readGameId(name), flags };
  if (isInteractive()) return (await import("./play/menu.ts")).askOrder(flags);
  throw new UserError(terminalMessages[language].needsGame(Object.keys(games).join(", ")));
}

function withBotWorker(plan: Plan): Plan {
  const hasOpponent = plan.bot !== undefined && isDuel(plan);
  return hasOpponent && isInteractive() ? { ...plan, makeBotWorker: onAnotherThread() } : plan;
}

async function playOnScreen(plan: Plan, table: Table, saveFile?: SaveFile): Promise<void> {
  let latest = table.match;
  const follow = (match: Match): void => {
    latest = match;
    saveFile?.follow(match);
  };

  const isWatched = table.people.length === 0;
  await runScreen(
    isWatched ? new PlaybackScreen(new BotFilm(table)) : new PlayLoop(plan, table, follow),
  );
  // The board goes with the screen, so its result is left behind.
  if (latest.outcome) console.log(resultLine(latest));
}
