import { Code, Gamepad2, Keyboard, Microscope, Mouse, Pointer } from "lucide-preact";
import type { VNode } from "preact";
import * as v from "valibot";
import type { GameId } from "../../../games/registry.ts";
import { frameMessages } from "../../../messages/frame.ts";
import { gameTexts } from "../../../messages/games/registry.ts";
import { homeMessages } from "../../../messages/home.ts";
import { labMessages } from "../../../messages/lab/lab.ts";
import { device } from "../../kit/input/controls.ts";
import { inLanguage } from "../../kit/settings.ts";
import { stored } from "../../kit/storage.ts";
import { Button } from "../../kit/ui/Button.tsx";
import "./help.css";

/** Each way of playing takes one short line, which also serves as the first visit's hint. */
export interface HelpTexts {
  readonly goal: string;
  readonly keyboard: string;
  readonly pointer: string;
  /** Where a mouse is worked otherwise than a finger, which `pointer` then speaks of. */
  readonly mouse?: string;
  readonly gamepad: string;
  /** Further paragraphs. */
  readonly more?: readonly string[];
}

/** The games that the player has played to an end, and so needs no hint for. */
const learned = stored("learned", v.array(v.string()), []);

export function markLearned(gameId: string): void {
  if (!learned.value.includes(gameId)) learned.update((ids) => [...ids, gameId]);
}

export function ControlsHint({ gameId, help }: { gameId: string; help: HelpTexts }): VNode | null {
  if (learned.value.includes(gameId)) return null;

  const { keyboard, pointer, mouse = pointer, gamepad } = help;
  const [line, otherLine] = {
    keyboard: [keyboard, mouse],
    mouse: [mouse, keyboard],
    touch: [pointer],
    gamepad: [gamepad],
  }[device.value];
  return (
    <p class="controls-hint note">
      {line} <span>{otherLine}</span>
    </p>
  );
}

export function Help({ help }: { help: HelpTexts }): VNode {
  const text = inLanguage(frameMessages);
  const ways = [
    { Icon: Pointer, name: help.mouse ? text.touch : text.pointer, how: help.pointer },
    ...(help.mouse ? [{ Icon: Mouse, name: text.mouse, how: help.mouse }] : []),
    { Icon: Keyboard, name: text.keyboard, how: help.keyboard },
    { Icon: Gamepad2, name: text.gamepad, how: `${help.gamepad} ${text.gamepadMenus}` },
  ];
  return (
    <>
      <p>{help.goal}</p>
      <dl class="help-ways stack">
        {ways.map(({ Icon, name, how }) => (
          <div key={name}>
            <dt class="bar">
              <Icon size={22} aria-hidden="true" /> {name}
            </dt>
            <dd>{how}</dd>
          </div>
        ))}
      </dl>
      {help.more?.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </>
  );
}

/** Leads from how to play a game to how it works. */
export function LabLinks({ gameId }: { gameId: GameId }): VNode {
  const text = inLanguage(labMessages);
  return (
    <div class="help-lab row">
      <p>
        <strong>{inLanguage(homeMessages).lab}.</strong> {inLanguage(gameTexts[gameId]).labTopic}
      </p>
      <Button label={text.lesson} icon={Microscope} href={`#/lab/${gameId}`} />
      <Button label={text.bot} icon={Code} href={`#/lab/${gameId}/bot`} />
    </div>
  );
}
