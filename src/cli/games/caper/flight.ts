/** A leap played back frame by frame. */

import type { EventKind } from "../../../games/caper/blocks.ts";
import { CODES } from "../../../games/caper/blocks.ts";
import type { Place } from "../../../games/caper/box.ts";
import { parseMap } from "../../../games/caper/map.ts";
import type { CaperView } from "../../../games/caper/rules.ts";
import { TICKS_PER_SECOND } from "../../../games/caper/tuning.ts";
import { caperMessages } from "../../../messages/games/caper/play.ts";
import type { Drawing } from "../../screen/page.ts";
import { bold } from "../../screen/paint.ts";
import { padded } from "../../screen/picture.ts";
import { language } from "../../terminal.ts";
import { type DrawOptions, FRAME_MS } from "../terminalGame.ts";
import { drawLegend, drawSheet, type Moment } from "./sheet.ts";

const TICKS_PER_FRAME = Math.round((TICKS_PER_SECOND * FRAME_MS) / 1000);
const TRAIL_TICKS = 20;
const NOTES_WIDTH = 12;

/** A view has the blocks after the flight. Those that it removed are drawn until it reaches them. */
const TAKEN: Partial<Record<EventKind, number>> = {
  crumbled: CODES.rock,
  collected: CODES.gem,
  unlocked: CODES.key,
  opened: CODES.door,
};

export function framesOf({ flight }: CaperView): number {
  return Math.floor((flight.path.length - 1) / TICKS_PER_FRAME);
}

function inFlight({ blocks, flight }: CaperView, frame: number): Moment {
  const now = Math.floor(frame * TICKS_PER_FRAME);
  const standing = [...blocks];
  for (const { kind, tick, cell } of flight.events) {
    if (tick > now) standing[cell] = TAKEN[kind] ?? standing[cell];
  }

  const trace = flight.path.slice(Math.max(0, now - TRAIL_TICKS), now);
  return { blocks: standing, place: flight.path[now], hasExploded: false, trace };
}

/** A flight that ended the game stays drawn, to show how. */
function atRest({ blocks, place, flight }: CaperView, aim: readonly Place[]): Moment {
  const { ending, path } = flight;
  const hasLeft = ending === "escaped" || ending === "fell";
  const trace = ending === "rested" ? aim : path;
  return { blocks, place: hasLeft ? null : place, hasExploded: ending === "exploded", trace };
}

export function drawFlight(
  view: CaperView,
  look: DrawOptions,
  aim: readonly Place[] = [],
): Drawing {
  const { frame = Number.POSITIVE_INFINITY, roomy } = look;
  const moment = frame < framesOf(view) ? inFlight(view, frame) : atRest(view, aim);
  const leaps = `${caperMessages[language].leaps}: ${bold(String(view.leaps))}`;
  const legend = drawLegend(parseMap(view.setup.map).blocks);
  return {
    board: drawSheet(moment, roomy),
    notes: ["", padded(leaps, NOTES_WIDTH), "", ...legend],
  };
}
