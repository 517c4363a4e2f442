/** What is said to a player beside the sheet: a tip on a new block, a hint, or a dead end. */
import { useEffect, useMemo, useState } from "preact/hooks";
import { parseMap } from "../../../games/caper/map.ts";
import { type Leap, parseLeap } from "../../../games/caper/notation.ts";
import type { CaperView } from "../../../games/caper/rules.ts";
import type { Solution } from "../../../games/caper/solver/solve.ts";
import { campaignMessages } from "../../../messages/games/caper/campaign.ts";
import { editorMessages } from "../../../messages/games/caper/editor.ts";
import { caperMessages } from "../../../messages/games/caper/play.ts";
import { announce } from "../../kit/announce.ts";
import { inLanguage } from "../../kit/settings.ts";
import { blocksNewIn } from "./campaign/catalogue.ts";
import { useSolver } from "./useSolver.ts";

export interface Advice {
  readonly sentence: string | undefined;
  /** From the start of the level, and from where the Traço stands. Each takes a while to come. */
  readonly fromStart: Solution | undefined;
  readonly fromHere: Solution | undefined;
  /** The leap to show, once it is asked for and found. */
  readonly hint: Leap | null;
  askForHint(): void;
}

export function useAdvice(view: CaperView, isFlying: boolean): Advice {
  const text = inLanguage(campaignMessages);
  const { map } = view.setup;
  const newBlocks = useMemo(() => blocksNewIn(map), [map]);

  const fromStart = useSolver(map, async (solver) => solver.solveLevel(parseMap(map)));
  const hopeless = fromStart?.verdict === "unwinnable" ? map : null;
  const obstacle = useSolver(hopeless, async (solver) => solver.obstacleIn(parseMap(map)));
  const position = view.leaps > 0 && !view.outcome ? view : null;
  const fromPosition = useSolver(position, async (solver, asked) => solver.solvePosition(asked));
  const latest = view.leaps === 0 ? fromStart : fromPosition;
  // The verdict waits for the flight, or it would give away how that ends.
  const fromHere = isFlying ? undefined : latest;

  const [hintedAt, setHintedAt] = useState<CaperView | null>(null);
  const wantsHint = hintedAt === view;
  const hintMove = wantsHint ? fromHere?.leaps?.[0] : undefined;
  const hint = useMemo(() => (hintMove ? parseLeap(hintMove) : null), [hintMove]);

  function chooseSentence(): string | undefined {
    if (view.outcome) return undefined;
    if (obstacle) return `${inLanguage(editorMessages).obstacles[obstacle]}. ${text.unwinnable}`;
    if (fromHere?.verdict === "unwinnable") return hopeless ? text.unwinnable : text.stuck;
    if (hint && fromHere?.par) {
      const angle = inLanguage(caperMessages).angle(hint.angle);
      return text.hintSentence(angle, hint.power, fromHere.par);
    }
    if (wantsHint) return fromHere ? text.noHint : text.thinking;
    return view.leaps === 0 ? newBlocks.map((name) => text.tips[name]).find(Boolean) : undefined;
  }

  const sentence = chooseSentence();
  useEffect(() => {
    if (sentence) announce(sentence);
  }, [sentence]);

  return { sentence, fromStart, fromHere, hint, askForHint: () => setHintedAt(view) };
}
