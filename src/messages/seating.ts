/** Who played, as far as a recording's meta tells. It may come from anywhere, or be missing. */
import * as v from "valibot";
import type { Match } from "../core/match.ts";
import type { Meta } from "../core/recording.ts";
import type { ReplayTexts } from "./replay.ts";

const LONGEST_NAME = 24;

const tableSchema = v.object({
  opponent: v.picklist(["easy", "medium", "best", "person"]),
  seat: v.picklist([0, 1]),
});

/** By seat. Nobody is "you", since a replay may be somebody else's. */
export function namesOf({ game, setup, meta }: Match, text: ReplayTexts): string[] {
  const seats = game.seats(setup);
  const bots = game.id === "battleship" ? text.navalBots : text.bots;
  return seats.map((seat) => {
    const given: unknown = Array.isArray(meta.players) ? meta.players[seat] : undefined;
    if (typeof given === "string" && given.trim()) return shortened(given.trim());

    if (seats.length === 1) return text.player;
    if (!v.is(tableSchema, meta)) return text.numberedPlayer(seat + 1);
    if (meta.opponent === "person") return text.numberedPlayer(seat === meta.seat ? 1 : 2);
    return seat === meta.seat ? text.player : bots[meta.opponent];
  });
}

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : name;
}

/** The same opponent as then. Where that is unknown, the player moves next against a bot. */
export function seatingToPlayOn({ meta, toMove }: Match): Meta {
  if (v.is(tableSchema, meta)) {
    return { opponent: meta.opponent, seat: meta.seat };
  }
  return { opponent: "medium", seat: toMove[0] };
}
