import type { Seat } from "../../../core/game.ts";
import { SEA_SIZE } from "../../../games/battleship/sea.ts";
import type { BattleshipView } from "../../../games/battleship/view.ts";
import { battleshipMessages } from "../../../messages/games/battleship/play.ts";
import {
  describeEnd,
  describeTurn,
  enemyShotSentence,
  ownShotSentence,
} from "../../../messages/games/battleship/sentences.ts";
import { terminalMessages } from "../../../messages/terminal.ts";
import { Cursor } from "../../input/cursor.ts";
import { ARROWS, type Input, type Seating } from "../../input/input.ts";
import type { Drawing, KeyHint } from "../../screen/page.ts";
import type { Key } from "../../screen/screen.ts";
import { language } from "../../terminal.ts";
import { FleetPlacer, PLACING_KEYS } from "./fleetPlacer.ts";
import { drawSeas } from "./sea.ts";

const SEA = { width: SEA_SIZE, height: SEA_SIZE, firstNumber: 0 };

const text = battleshipMessages[language];
const { keys } = terminalMessages[language];

export class BattleshipInput implements Input<BattleshipView> {
  readonly #seating: Seating;
  /** By seat. */
  readonly #cursors = [new Cursor(SEA), new Cursor(SEA)];
  readonly #placers = new Map<Seat, FleetPlacer>();

  constructor(seating: Seating) {
    this.#seating = seating;
  }

  press(key: Key, view: BattleshipView): string | undefined {
    return (this.#placerFor(view) ?? this.#cursors[view.seat]).press(key);
  }

  draw(view: BattleshipView): Drawing {
    const cursor = view.toMove.includes(view.seat) ? this.#cursors[view.seat].cell : undefined;
    return this.#placerFor(view)?.draw() ?? drawSeas(view, cursor);
  }

  status(view: BattleshipView): string {
    const placer = this.#placerFor(view);
    if (placer) return placer.misfit ?? describeTurn(view, this.#seating.players, language);

    const [fired, taken] = [view.shots.at(-1), view.received.at(-1)];
    const sentences = [
      fired && ownShotSentence(fired, text),
      taken && enemyShotSentence(taken, view, text),
      this.#turnOrEnding(view),
    ];
    return sentences.filter(Boolean).join(" ");
  }

  keys(view: BattleshipView): KeyHint[] {
    if (this.#placerFor(view)) return PLACING_KEYS;
    return [
      [ARROWS, keys.aim],
      ["Enter", keys.fire],
      ["C5", keys.typeCell],
    ];
  }

  #placerFor({ phase, fleet, seat, setup }: BattleshipView): FleetPlacer | undefined {
    if (phase !== "placing" || fleet.length > 0) return undefined;
    if (!this.#placers.has(seat)) this.#placers.set(seat, new FleetPlacer(setup));
    return this.#placers.get(seat);
  }

  #turnOrEnding(view: BattleshipView): string {
    const { players } = this.#seating;
    if (view.outcome) {
      const { title, detail } = describeEnd(view, players, language);
      return `${title} · ${detail}`;
    }
    const { typed } = this.#cursors[view.seat];
    return typed ? text.typed(typed) : describeTurn(view, players, language);
  }
}
