/** Solo games that are neither saved nor tallied. */
import { useMemo, useState } from "preact/hooks";
import { createRandom } from "../../../../core/random.ts";
import { bots } from "../../../../games/battleship/bots/bots.ts";
import { parseMove } from "../../../../games/battleship/notation.ts";
import { type BattleshipState, play, start } from "../../../../games/battleship/rules.ts";
import {
  CELL_NAMES,
  cellOf,
  type Square,
  squareName,
  squareOf,
} from "../../../../games/battleship/sea.ts";
import { parseSetup } from "../../../../games/battleship/setup.ts";
import { type BattleshipView, view } from "../../../../games/battleship/view.ts";
import { drawSeed } from "../../../../library.ts";
import { battleshipMessages } from "../../../../messages/games/battleship/play.ts";
import { ownShotSentence } from "../../../../messages/games/battleship/shots.ts";
import { announce } from "../../../kit/announce.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { playSound } from "../../../kit/sound.ts";
import { type Chart, enemyChart, MIDDLE } from "../chart.ts";
import { SHOT_SOUNDS } from "../sounds.ts";

const SETUP = parseSetup({ fleet: "classic" });

export function untouchedSea(seed: number): BattleshipState {
  return start(SETUP, seed);
}

/** A game that a bot has played up to its first hit. */
export function woundedSea(seed: number): BattleshipState {
  const bot = bots.medium(createRandom(seed, "lesson"));
  let state = untouchedSea(seed);
  while (view(state, 0).shots.every(({ answer }) => answer === "water")) {
    state = play(state, 0, parseMove(bot(view(state, 0))));
  }
  return state;
}

/** The sea with its fleet in sight, which no player is ever shown. */
export function revealedChart(state: BattleshipState): Chart {
  const { shots, afloat } = view(state, 0);
  const ships = state.waters[1].fleet.map(({ kind, cells }) => ({
    kind,
    cells: cells.map((cell) => CELL_NAMES[cell]),
    sunk: !afloat.includes(kind),
  }));
  return { shots, ships };
}

export interface Practice {
  readonly state: BattleshipState;
  readonly view: BattleshipView;
  readonly chart: Chart;
  readonly aim: Square;
  readonly setAim: (square: Square) => void;
  readonly fire: (square: Square) => void;
  readonly restart: () => void;
}

export function usePractice(opening: () => BattleshipState): Practice {
  const [state, setState] = useState(opening);
  const [aimed, setAimed] = useState(cellOf(MIDDLE));
  const seen = useMemo(() => view(state, 0), [state]);
  const chart = useMemo(() => enemyChart(seen), [seen]);

  function fire(square: Square): void {
    const text = inLanguage(battleshipMessages);
    if (state.outcome) return;
    if (state.waters[1].struck.includes(cellOf(square))) {
      announce(text.repeated(squareName(square)));
      return;
    }

    const next = play(state, 0, { type: "shot", square });
    const [shot] = view(next, 0).shots.slice(-1);
    setState(next);
    playSound(SHOT_SOUNDS[shot.answer]);
    announce(ownShotSentence(shot, text));
    if (next.outcome) announce(text.won);
  }

  return {
    state,
    view: seen,
    chart,
    aim: squareOf(aimed),
    setAim: (square) => setAimed(cellOf(square)),
    fire,
    restart: () => setState(untouchedSea(drawSeed())),
  };
}
