import { isDuel } from "../../arena/schedule.ts";
import { otherSeat } from "../../core/game.ts";
import type { Match } from "../../core/match.ts";
import { caper } from "../../games/caper/game.ts";
import type { CaperSetup } from "../../games/caper/rules.ts";
import { terminalMessages } from "../../messages/terminal.ts";
import { levelAfter } from "../games/caper/levels.ts";
import type { KeyHint, Page } from "../screen/page.ts";
import type { Key, Screen } from "../screen/screen.ts";
import { language } from "../terminal.ts";
import { MatchScreen } from "./matchScreen.ts";
import type { Plan } from "./plan.ts";
import { Table } from "./table.ts";

const { keys } = terminalMessages[language];

/** People at the keyboard, playing one match after another. */
export class PlayLoop implements Screen {
  readonly #onMatch: (match: Match) => void;
  #plan: Plan;
  #table: Table;
  #matchScreen: MatchScreen;

  /** `onMatch` hears of each match after the first, as it starts. */
  constructor(plan: Plan, table: Table, onMatch: (match: Match) => void) {
    this.#onMatch = onMatch;
    this.#plan = plan;
    this.#table = table;
    this.#matchScreen = new MatchScreen(table);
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

  #nextLevel(): CaperSetup | undefined {
    const { game, setup, outcome } = this.#table.match;
    return game === caper && outcome?.winners.length ? levelAfter(setup as CaperSetup) : undefined;
  }

  #startNext(setup: unknown = this.#plan.setup): void {
    this.#plan = { ...this.#plan, setup };
    const seat = this.#plan.seat ?? (isDuel(this.#plan) ? otherSeat(this.#table.seat) : 0);

    this.#table = new Table(this.#plan, seat);
    this.#matchScreen = new MatchScreen(this.#table);
    this.#onMatch(this.#table.match);
  }
}
