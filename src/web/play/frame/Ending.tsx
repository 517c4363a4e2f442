import { type LucideIcon, RotateCcw } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Match } from "../../../core/match.ts";
import { frameMessages } from "../../../messages/frame.ts";
import type { EndingWords } from "../../../messages/players.ts";
import { announce } from "../../kit/announce.ts";
import { DRAW, LOSS, RECORD, WIN } from "../../kit/commonSounds.ts";
import { useControls } from "../../kit/input/controls.ts";
import { useListening } from "../../kit/input/useListening.ts";
import { useWindowEvents } from "../../kit/input/useWindowEvents.ts";
import { UpdateOffer } from "../../kit/offline/UpdateOffer.tsx";
import { inLanguage, reducedMotion } from "../../kit/settings.ts";
import { ShareButton } from "../../kit/share/ShareButton.tsx";
import { playSound } from "../../kit/sound.ts";
import { Button } from "../../kit/ui/Button.tsx";
import type { Comparison } from "../records.ts";

const SOUNDS = { win: WIN, loss: LOSS, draw: DRAW };
const BOARD = ".stage .cell-grid, .stage canvas";

const SCRAPS = 44;
const COLOURS = ["blue", "red", "green", "violet", "button"];

export interface EndingProps extends EndingWords {
  /** What has happened since, such as an offer of a rematch. */
  readonly news?: string;
  /** In a game with a score: the session's comparison, and how to say a score. */
  readonly record?: {
    readonly comparison: Comparison | null;
    readonly format: (score: number) => string;
  };
  /** The match that ended, which the card then offers to share. */
  readonly match?: Match;
  /** Shown beside the title. */
  readonly badge?: ComponentChildren;
  readonly againLabel?: string;
  readonly againIcon?: LucideIcon;
  readonly onAgain: () => void;
  /** Lets any key, or a click on the board, start the next game, and not only Space or Enter. */
  readonly anyPress?: boolean;
  /** More buttons. */
  readonly actions?: ComponentChildren;
}

export function recordSentence(record: EndingProps["record"]): string {
  if (!record?.comparison) return "";
  const text = inLanguage(frameMessages);
  const { verdict, previousBest } = record.comparison;

  if (verdict === "assisted") return text.assisted;
  if (verdict === "equalled") return text.equalRecord;
  if (previousBest === null) return verdict === "record" ? text.firstRecord : "";

  const previous = record.format(previousBest);
  return verdict === "record" ? text.newRecord(previous) : text.standingRecord(previous);
}

/** Says how the game ended, beside the board so that the last position stays in sight. */
export function Ending(props: EndingProps): VNode {
  const { mood, title, detail, record, match, anyPress, onAgain } = props;
  const isRecord = record?.comparison?.verdict === "record";
  const comparison = recordSentence(record);
  const listening = useListening();

  useEffect(() => {
    announce(`${title} ${detail} ${comparison} ${props.news ?? ""}`);
    playSound(isRecord ? RECORD : SOUNDS[mood]);
  }, []);

  function takePress(wanted: boolean, repeat: boolean): boolean {
    if (wanted && !repeat) onAgain();
    return wanted;
  }
  useControls(
    {
      onPress: (action, { repeat }) => takePress(action === "primary" || !!anyPress, repeat),
      onCharacter: (_, { repeat }) => takePress(!!anyPress, repeat),
    },
    listening,
  );

  function onClick(event: MouseEvent): void {
    const onBoard = event.target instanceof Element && event.target.closest(BOARD);
    // Space or Enter on a focused cell arrives as a click without a pointer.
    if (!listening || !onBoard || (!anyPress && event.detail > 0)) return;
    event.stopPropagation();
    onAgain();
  }
  useWindowEvents(["click"], onClick, { capture: true });

  return (
    <>
      {(mood === "win" || isRecord) && !reducedMotion.value && <Confetti />}
      <section
        class="ending card"
        data-mood={mood}
        data-listening={listening}
        data-shares={!!match}
        aria-label={title}
      >
        <h2>
          <span class="ending-title">{title}</span> {props.badge}
        </h2>
        <p>
          {detail} {isRecord ? <strong>{comparison}</strong> : comparison}{" "}
          {props.news && <strong>{props.news}</strong>}
        </p>
        <div class="ending-actions row">
          <Button
            main
            icon={props.againIcon ?? RotateCcw}
            label={props.againLabel ?? inLanguage(frameMessages).playAgain}
            onClick={onAgain}
          />
          {props.actions}
          {match && (
            <div class="ending-share">
              <ShareButton recording={() => match.save()} />
            </div>
          )}
          <UpdateOffer />
        </div>
      </section>
    </>
  );
}

function between(low: number, high: number): number {
  return low + Math.random() * (high - low);
}

function scrapStyle(index: number): Record<string, string> {
  return {
    left: `${between(0, 100)}%`,
    background: `var(--${COLOURS[index % COLOURS.length]})`,
    "--drift": `${between(-14, 14)}vw`,
    "--spin": `${between(-900, 900)}deg`,
    animationDelay: `${between(0, 0.5)}s`,
    animationDuration: `${between(1.3, 2.3)}s`,
  };
}

/** Scraps of coloured paper that fall once over the whole screen. */
export function Confetti(): VNode {
  const styles = useMemo(() => Array.from({ length: SCRAPS }, (_, index) => scrapStyle(index)), []);
  return (
    <div class="confetti" aria-hidden="true">
      {styles.map((style) => (
        <i key={style.left} style={style} />
      ))}
    </div>
  );
}
