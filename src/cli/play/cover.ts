import { battleshipMessages } from "../../messages/games/battleship/play.ts";
import type { Page } from "../screen/page.ts";
import { bold } from "../screen/paint.ts";
import { language } from "../terminal.ts";

const { cover } = battleshipMessages[language];

/** Hides both fleets while two people change places. */
export function coverFor(title: string, name: string): Page {
  return {
    title,
    draw: () => ({ board: ["", "", bold(cover.title(name))], notes: [] }),
    status: cover.noPeeking,
    keys: [["Enter", cover.lift(name)]],
  };
}
