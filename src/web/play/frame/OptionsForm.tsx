/** A game's Options, made from the table in its description. */

import { RotateCcw } from "lucide-preact";
import { Fragment, type VNode } from "preact";
import { optionsIn, type PlayerOption } from "../../../core/description.ts";
import type { ArcadeGame } from "../../../core/game.ts";
import type { Meta } from "../../../core/recording.ts";
import type { GameId } from "../../../games/registry.ts";
import { frameMessages } from "../../../messages/frame.ts";
import { gameTexts } from "../../../messages/games/registry.ts";
import { announce } from "../../kit/announce.ts";
import { inLanguage } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { Choice, Slider, Toggle } from "../../kit/ui/fields.tsx";
import { choicesOf, isAsChosen } from "../choices.ts";
import type { Session } from "../session.ts";

interface OptionsFormProps {
  readonly game: ArcadeGame;
  readonly session: Session | null;
}

/** A choice takes effect at once, unless that would cost a match in progress. */
export function OptionsForm({ game, session }: OptionsFormProps): VNode {
  const text = inLanguage(frameMessages);
  const choices = choicesOf(game);
  const chosen = choices.value as Meta;
  const optionTexts = inLanguage(gameTexts[game.id as GameId]).options(chosen);
  const followsChoices = session?.plan.followsChoices === true;
  const isWaiting = (): boolean => followsChoices && !isAsChosen(game, session.match);

  function choose(key: string, value: unknown): void {
    choices.set({ [key]: value });
    if (!session || !isWaiting()) return;
    if (session.hasBegun && !session.match.outcome) announce(text.nextGame);
    else session.restart();
  }

  function fieldFor(key: string, option: PlayerOption<unknown, unknown>): VNode | null {
    const words = optionTexts[key];
    if (!words) return null;
    const value = chosen[key];
    const onChange = (picked: unknown): void => choose(key, picked);
    const { range, values = [] } = option;

    if (typeof value === "boolean") {
      return <Toggle label={words.label} value={value} onChange={onChange} />;
    }

    if (range) {
      const max = Math.min(range.max, option.maxFor?.(chosen) ?? range.max);
      const number = Math.min(Number(value), max);
      const label = `${words.label}: ${number}`;
      return <Slider {...range} label={label} max={max} value={number} onChange={onChange} />;
    }

    const names = values.map(String);
    return (
      <Choice<string>
        label={words.label}
        choices={Object.fromEntries(names.map((name) => [name, words.values?.[name] ?? name]))}
        value={String(value)}
        onChange={(name) => onChange(values[names.indexOf(name)])}
      />
    );
  }

  const shown = optionsIn(game).filter(
    ([, option]) =>
      (followsChoices || option.kind === "comfort") && option.isShown?.(chosen) !== false,
  );

  return (
    <>
      {shown.map(([key, option]) => (
        <Fragment key={key}>{fieldFor(key, option)}</Fragment>
      ))}
      {isWaiting() && (
        <div class="next-game card">
          <p>{text.nextGame}</p>
          <Button label={text.startNow} icon={RotateCcw} onClick={() => session?.restart()} />
        </div>
      )}
    </>
  );
}
