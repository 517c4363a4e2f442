import type { Seat } from "../../../core/game.ts";
import { rowOfLetter } from "../../../core/notation.ts";
import { clamp } from "../../../core/numbers.ts";
import {
  type Draft,
  gripSquare,
  misfitOf,
  movedTo,
  randomDraft,
  turned,
  withNextShip,
} from "../../../games/battleship/draft.ts";
import { formatPlacement } from "../../../games/battleship/notation.ts";
import { SEA_SIZE } from "../../../games/battleship/sea.ts";
import type { BattleshipSetup } from "../../../games/battleship/setup.ts";
import type { BattleshipView } from "../../../games/battleship/view.ts";
import { describeError } from "../../../messages/errors.ts";
import { battleshipMessages } from "../../../messages/games/battleship/play.ts";
import {
  describeEnd,
  describeTurn,
  enemyShotSentence,
  ownShotSentence,
} from "../../../messages/games/battleship/sentences.ts";
import { terminalMessages } from "../../../messages/terminal.ts";
import { Cursor, STEPS } from "../../input/cursor.ts";
import { ARROWS, type Input, type Seating } from "../../input/input.ts";
import type { Drawing, KeyHint } from "../../screen/page.ts";
import type { Key } from "../../screen/screen.ts";
import { language } from "../../terminal.ts";
import type { TerminalGame } from "../terminalGame.ts";
import { drawBothSeas, drawDraft, drawSeas } from "./sea.ts";

const SEA = { width: SEA_SIZE, height: SEA_SIZE, firstNumber: 0 };
const text = battleshipMessages[language];
const { keys } = terminalMessages[language];
const PLACING_KEYS: KeyHint[] = [
  [ARROWS, keys.move],
  ["R", keys.rotate],
  ["N", keys.nextShip],
  ["S", keys.shuffle],
  ["Enter", keys.ready],
];
const FIRING_KEYS: KeyHint[] = [
  [ARROWS, keys.aim],
  ["Enter", keys.fire],
  ["C5", keys.typeCell],
];

export const battleshipTerminal: TerminalGame<BattleshipSetup, BattleshipView> = {
  setupWithOpponent: { mode: "duel" },
  draw: (view) => drawSeas(view),
  drawReplay: (views, names) => drawBothSeas(views, names.map(text.seaOf)),
  subtitle: (setup) => text.options.fleets[setup.fleet],
  createInput: (_, seating) => createInput(seating),
};

function createInput({ players }: Seating): Input<BattleshipView> {
  /** By seat. */
  const cursors = [new Cursor(SEA), new Cursor(SEA)];
  const placers = new Map<Seat, FleetPlacer>();

  function placerFor({ phase, fleet, seat, setup }: BattleshipView): FleetPlacer | undefined {
    if (phase !== "placing" || fleet.length > 0) return undefined;
    if (!placers.has(seat)) placers.set(seat, new FleetPlacer(setup));
    return placers.get(seat);
  }

  function turnOrEnding(view: BattleshipView): string {
    if (view.outcome) {
      const { title, detail } = describeEnd(view, players, language);
      return `${title} · ${detail}`;
    }
    const { typed } = cursors[view.seat];
    return typed ? text.typed(typed) : describeTurn(view, players, language);
  }

  return {
    press: (key, view) => (placerFor(view) ?? cursors[view.seat]).press(key),
    keys: (view) => (placerFor(view) ? PLACING_KEYS : FIRING_KEYS),

    draw(view) {
      const cursor = view.toMove.includes(view.seat) ? cursors[view.seat].cell : undefined;
      return placerFor(view)?.draw() ?? drawSeas(view, cursor);
    },

    status(view) {
      const placer = placerFor(view);
      if (placer) return placer.misfit ?? describeTurn(view, players, language);

      const [fired, taken] = [view.shots.at(-1), view.received.at(-1)];
      const own = fired && ownShotSentence(fired, text);
      const enemy = taken && enemyShotSentence(taken, view, text);
      return [own, enemy, turnOrEnding(view)].filter(Boolean).join(" ");
    },
  };
}

/** Placing a fleet. It starts from a random one, so Enter alone is enough. */
class FleetPlacer {
  #draft: Draft;
  /** Enter after a typed cell ends the typing, and not the placing. */
  #hasJustTyped = false;

  constructor(setup: BattleshipSetup) {
    this.#draft = randomDraft(setup, Math.random);
  }

  /** Why the rules refuse this placement. */
  get misfit(): string | undefined {
    const error = misfitOf(this.#draft);
    return error ? describeError(error, language) : undefined;
  }

  press(key: Key): string | undefined {
    const isReady = key === "enter" && !this.#hasJustTyped && !this.misfit;
    this.#hasJustTyped = /^[a-j\d]$/.test(key);
    this.#draft = this.#after(key);
    return isReady ? formatPlacement(this.#draft.ships.map((ship) => ship.anchor)) : undefined;
  }

  draw(): Drawing {
    return drawDraft(this.#draft);
  }

  #after(key: Key): Draft {
    const draft = this.#draft;
    if (key === "r" || key === "space") return turned(draft);
    // The next ship is held by its top or left end, which is the cell that a move names.
    if (key === "n" || key === "tab") return { ...withNextShip(draft), grip: 0 };
    if (key === "s") return randomDraft(draft.setup, Math.random);

    const { row, column } = gripSquare(draft);
    if (/^[a-j]$/.test(key)) return movedTo(draft, { row: rowOfLetter(key.toUpperCase()), column });
    if (/^\d$/.test(key)) return movedTo(draft, { row, column: Number(key) });

    const { down, right } = STEPS.get(key) ?? { down: 0, right: 0 };
    const atSea = (line: number): number => clamp(line, 0, SEA_SIZE - 1);
    return movedTo(draft, { row: atSea(row + down), column: atSea(column + right) });
  }
}
