import { terminalMessages } from "../../messages/terminal.ts";
import { terminalGameOf } from "../games/registry.ts";
import type { KeyHint, Page } from "../screen/page.ts";
import type { Key, Screen } from "../screen/screen.ts";
import { language } from "../terminal.ts";
import { MatchScreen } from "./matchScreen.ts";
import { TerminalSeat } from "./terminalSeat.ts";

const { keys } = terminalMessages[language];

/** People at the keyboard, playing one match after another. */
export class PlayLoop implements Screen {
  readonly #onMatch: (seat: TerminalSeat) => void;
  #seat: TerminalSeat;
  #matchScreen: MatchScreen;

  /** `onMatch` hears of each match after the first, as it starts. */
  constructor(seat: TerminalSeat, onMatch: (seat: TerminalSeat) => void) {
    this.#onMatch = onMatch;
    this.#seat = seat;
    this.#matchScreen = new MatchScreen(seat);
  }

  page(): Page {
    const page = this.#matchScreen.page();
    return { ...page, keys: [...page.keys, ...this.#keys()] };
  }

  press(key: Key): void {
    const { isOver, offersRestart } = this.#matchScreen;
    if (key === "enter" && isOver) this.#startNext(this.#nextLevel());
    else if (key === "r" && (isOver || offersRestart)) this.#startNext();
    else this.#matchScreen.press(key);
  }

  waitMs(): number | null {
    return this.#matchScreen.waitMs();
  }

  tick(): void {
    this.#matchScreen.tick();
  }

  interrupt(): void {
    this.#matchScreen.interrupt();
  }

  #keys(): KeyHint[] {
    if (!this.#matchScreen.isOver)
      return this.#matchScreen.offersRestart ? [["R", keys.restart]] : [];
    if (!this.#nextLevel()) return [["Enter", keys.again]];
    return [
      ["Enter", keys.nextLevel],
      ["R", keys.again],
    ];
  }

  #nextLevel(): unknown {
    const { match } = this.#seat;
    const isWon = match.outcome?.winners.includes(this.#seat.ownSeat);
    return isWon ? terminalGameOf(match).levels?.after(match.setup) : undefined;
  }

  #startNext(setup: unknown = this.#seat.plan.setup): void {
    const { plan, ownSeat, players } = this.#seat;
    // Where all move at once nobody starts, so there is no reason to change seats.
    const nextSeat = plan.game.description?.movesAtOnce ? ownSeat : (ownSeat + 1) % players.length;
    this.#seat = new TerminalSeat({ ...plan, setup }, plan.seat ?? nextSeat);
    this.#matchScreen = new MatchScreen(this.#seat);
    this.#onMatch(this.#seat);
  }
}
