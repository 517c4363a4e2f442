import { existsSync } from "node:fs";
import { MAX_RECORDING_BYTES } from "../core/recording.ts";
import { decodeText } from "../fileText.ts";
import { looksLikeBackup } from "../formats/backup.ts";
import { Reel } from "../formats/reel.ts";
import { parseReplayLink } from "../formats/replayLink.ts";
import { routeIn } from "../linkRoute.ts";
import { terminalMessages } from "../messages/terminal.ts";
import { readFileWith } from "./files.ts";
import { describeMistake, Mistake } from "./mistake.ts";
import { print, printJson } from "./plainText.ts";
import { runScene } from "./screen/scene.ts";
import { Screening } from "./screening.ts";
import { isInteractive, language } from "./terminal.ts";
import { boardLines, heading, isWorthTelling, moveLine, resultLine } from "./transcript.ts";

/** Enough of a huge file for it to be refused as too large, even as UTF-16. */
const MOST_BYTES = 2 * MAX_RECORDING_BYTES + 4;
const ANY_LINK = /^\W*https?:\/\/|(#|%23)!?(\/|%2F)/i;
const REPLAY_ROUTE = "replay/";

const text = terminalMessages[language];

export async function replay(source: string, { json }: { json?: boolean }): Promise<void> {
  const isLink = ANY_LINK.test(source) && !existsSync(source);
  const reel = isLink ? openLink(source) : await readFileWith(source, MOST_BYTES, openFile);

  const { game, outcome } = reel.match;
  if (json) await printJson({ game: game.id, moves: reel.length, outcome });
  else if (isInteractive()) await runScene(new Screening(reel));
  else await transcribe(reel);
}

function openLink(link: string): Reel {
  const route = routeIn(link);
  if (!route?.startsWith(REPLAY_ROUTE)) throw new Mistake(text.notAReplayLink);
  return new Reel(parseReplayLink(route.slice(REPLAY_ROUTE.length)));
}

function openFile(bytes: Uint8Array): Reel {
  const content = decodeText(bytes);
  try {
    return new Reel(content);
  } catch (error) {
    const isBackup = describeMistake(error) !== undefined && looksLikeBackup(content);
    throw isBackup ? new Mistake(text.isBackup) : error;
  }
}

async function transcribe(reel: Reel): Promise<void> {
  const { match, length } = reel;
  await print([...heading(match), ""]);
  for (let position = 1; position <= length; position++) {
    if (isWorthTelling(match, position)) await print([moveLine(reel.stillAt(position), match)]);
  }
  await print([...boardLines(reel.stillAt(length), match), resultLine(match)]);
}
