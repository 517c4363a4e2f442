import { existsSync } from "node:fs";
import { MAX_RECORDING_BYTES } from "../core/recording.ts";
import { Timeline } from "../core/timeline.ts";
import { decodeText } from "../fileText.ts";
import { looksLikeBackup } from "../formats/backup.ts";
import { loadMatch } from "../formats/loadMatch.ts";
import { parseReplayLink } from "../formats/matchLinks.ts";
import { routeIn } from "../linkRoute.ts";
import { terminalMessages } from "../messages/terminal.ts";
import { readFileWith } from "./files.ts";
import { print, printJson } from "./plainText.ts";
import { PlaybackScreen } from "./playbackScreen.ts";
import { runScreen } from "./screen/screen.ts";
import { isInteractive, language } from "./terminal.ts";
import { heading, lastBoardLines, resultLine, stepLines } from "./transcript.ts";
import { describeUserError, UserError } from "./userError.ts";

/** Enough of a huge file for it to be refused as too large, even as UTF-16. */
const MOST_BYTES = 2 * MAX_RECORDING_BYTES + 4;
const ANY_LINK = /^\W*https?:\/\/|(#|%23)!?(\/|%2F)/i;
const REPLAY_ROUTE = "replay/";

const text = terminalMessages[language];

export async function replay(source: string, { json }: { json?: boolean }): Promise<void> {
  const isLink = ANY_LINK.test(source) && !existsSync(source);
  const timeline = isLink ? openLink(source) : await readFileWith(source, MOST_BYTES, openFile);

  const { game, moves, outcome } = timeline.match;
  if (json) await printJson({ game: game.id, moves: moves.length, outcome });
  else if (isInteractive()) await runScreen(new PlaybackScreen(timeline));
  else await transcribe(timeline);
}

function openLink(link: string): Timeline {
  const route = routeIn(link);
  if (!route?.startsWith(REPLAY_ROUTE)) throw new UserError(text.notAReplayLink);
  return new Timeline(loadMatch(parseReplayLink(route.slice(REPLAY_ROUTE.length))));
}

function openFile(bytes: Uint8Array): Timeline {
  const content = decodeText(bytes);
  try {
    return new Timeline(loadMatch(content));
  } catch (error) {
    const isBackup = describeUserError(error) !== undefined && looksLikeBackup(content);
    throw isBackup ? new UserError(text.isBackup) : error;
  }
}

async function transcribe(timeline: Timeline): Promise<void> {
  const { match, length } = timeline;
  await print([...heading(match), ""]);
  for (let step = 1; step <= length; step++) {
    const lines = stepLines(timeline, step);
    if (lines.length > 0) await print(lines);
  }
  await print([...lastBoardLines(timeline), resultLine(match)]);
}
