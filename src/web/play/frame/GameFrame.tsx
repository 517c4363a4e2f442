import { CircleHelp, SlidersHorizontal } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { GameId } from "../../../games/registry.ts";
import { frameMessages } from "../../../messages/frame.ts";
import { gameIntroductions } from "../../../messages/games/introductions.ts";
import { focusStage, isTextField, openDialog } from "../../kit/input/focus.ts";
import { inLanguage } from "../../kit/settings.ts";
import { BackButton, Button } from "../../kit/ui/Button.tsx";
import { Dialog } from "../../kit/ui/Dialog.tsx";
import { SettingsFields } from "../../kit/ui/SettingsFields.tsx";
import { useTitle } from "../../kit/ui/useTitle.ts";
import { Ending, type EndingProps } from "./Ending.tsx";
import { ControlsHint, Help, type HelpTexts, LabLinks, markLearned } from "./Help.tsx";
import "./frame.css";
import "./ending.css";

export interface Stat {
  readonly label: string;
  readonly value: ComponentChildren;
  /** The label is a player's own text: it may be long, or the same as another label. */
  readonly isNickname?: boolean;
  /** Its value is more than a number, and needs more room. */
  readonly isWide?: boolean;
}

export interface GameFrameProps {
  readonly gameId: GameId;
  /** For a screen whose styles adjust the frame. Every frame also has `data-game`. */
  readonly class?: string;
  readonly subtitle?: string;
  /** Takes the place of the link back to the games. */
  readonly back?: VNode;
  /** The board's width over its height. The side panel keeps close to a board of this shape. */
  readonly aspect: number;
  readonly stats: readonly Stat[];
  /** A button beside the stats, for playing with someone elsewhere. It stays through the ending. */
  readonly corner?: ComponentChildren;
  /** What is going on now: a line of text, a meter, a list of ships. */
  readonly status?: ComponentChildren;
  /** A button that takes back a restart. It covers the stats, far from Restart, and moves nothing. */
  readonly offer?: ComponentChildren;
  /** The few buttons that matter now. */
  readonly actions?: ComponentChildren;
  /** The game's own fields, shown above the arcade's settings. */
  readonly options?: ComponentChildren;
  readonly help: HelpTexts;
  /** Leaves out the line that tells a newcomer the controls. */
  readonly hidesHint?: boolean;
  readonly ending: EndingProps | null;
  /** The board. Its parent is a size container: `100cqw` by `100cqh` is all the room there is. */
  readonly children: ComponentChildren;
}

/** After a button is clicked the keys go back to the game. A keyboard's user keeps their place. */
export function returnFocusAfterClicks(): () => void {
  const onClick = (event: MouseEvent): void => {
    if (event.detail > 0 && !openDialog() && !isTextField(event.target)) focusStage();
  };
  addEventListener("click", onClick);
  return () => removeEventListener("click", onClick);
}

/** A frame fills the window, so the page behind it stays still. */
export function stopPageScrolling(): () => void {
  const { classList } = document.documentElement;
  classList.add("framed");
  return () => classList.remove("framed");
}

/** The one frame round every game. */
export function GameFrame(props: GameFrameProps): VNode {
  const { gameId, subtitle, stats, help, ending } = props;
  const text = inLanguage(frameMessages);
  const { title } = inLanguage(gameIntroductions)[gameId];
  const [dialog, setDialog] = useState<"options" | "help" | null>(null);
  const closeDialog = (): void => setDialog(null);
  const hasEnded = ending !== null;

  useTitle(title);
  useLayoutEffect(stopPageScrolling, []);
  useEffect(returnFocusAfterClicks, []);
  useLayoutEffect(() => {
    if (hasEnded) markLearned(gameId);
    if (!openDialog()) focusStage();
  }, [hasEnded, gameId]);

  return (
    <main
      class={`frame ${props.class ?? ""}`}
      data-game={gameId}
      style={{ "--aspect": props.aspect }}
    >
      <header class="frame-header bar">
        {props.back ?? <BackButton label={text.back} href="#/" />}
        <h1>
          {title} {subtitle && <small class="one-line">{subtitle}</small>}
        </h1>
        <Button
          label={text.options}
          icon={SlidersHorizontal}
          iconOnly="tight"
          onClick={() => setDialog("options")}
        />
        <Button
          label={text.howToPlay}
          icon={CircleHelp}
          iconOnly="tight"
          onClick={() => setDialog("help")}
        />
      </header>

      <div class="scoreboard">
        {props.offer && <div class="offer">{props.offer}</div>}
        <dl class="stats card" data-wide={stats.some(({ isWide }) => isWide)}>
          {stats.map(({ label, value, isNickname, isWide }) => (
            <div
              key={isNickname ? "nickname" : label}
              data-nickname={isNickname}
              data-wide={isWide}
            >
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        {props.corner}
      </div>

      <section class="stage" tabIndex={-1} aria-label={text.board}>
        {props.children}
      </section>

      <div class="panel">
        {ending ? (
          <Ending {...ending} />
        ) : (
          <>
            <div class="status">
              {props.status}
              {!props.hidesHint && <ControlsHint gameId={gameId} help={help} />}
            </div>
            <div class="actions row">{props.actions}</div>
          </>
        )}
      </div>

      {dialog === "options" && (
        <Dialog title={text.options} onClose={closeDialog}>
          {props.options}
          {props.options && <hr />}
          <SettingsFields />
        </Dialog>
      )}
      {dialog === "help" && (
        <Dialog title={text.howToPlay} onClose={closeDialog}>
          <Help help={help} />
          <hr />
          <LabLinks gameId={gameId} />
        </Dialog>
      )}
    </main>
  );
}
