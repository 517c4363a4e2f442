import { clamp } from "../../../core/numbers.ts";
import { leapFrom, PREVIEW_TICKS } from "../../../games/caper/flight.ts";
import { formatLeap, type Leap } from "../../../games/caper/notation.ts";
import type { CaperSetup, CaperView } from "../../../games/caper/rules.ts";
import { ANGLE_STEP, FULL_POWER, WIDEST_ANGLE } from "../../../games/caper/tuning.ts";
import { describeFlight } from "../../../messages/games/caper/flights.ts";
import { caperMessages } from "../../../messages/games/caper/play.ts";
import { caperTerminalMessages } from "../../../messages/games/caper/terminal.ts";
import { terminalMessages } from "../../../messages/terminal.ts";
import { STEPS } from "../../input/cursor.ts";
import { type Input, isConfirmation, withNumberPad } from "../../input/input.ts";
import type { Drawing, KeyHint } from "../../screen/page.ts";
import { bold, paint } from "../../screen/paint.ts";
import type { Key } from "../../screen/screen.ts";
import { language } from "../../terminal.ts";
import type { DrawOptions, TerminalGame } from "../terminalGame.ts";
import { levelAfter, readLevel, shippedLevelOf, shippedLevels } from "./levels.ts";
import { drawFlight, framesOf } from "./sheet.ts";

const REST_MS = 700;

const text = caperMessages[language];
const { keys } = terminalMessages[language];
const { angle: angleLabel, getOut, leap } = caperTerminalMessages[language];

export const caperTerminal: TerminalGame<CaperSetup, CaperView> = {
  draw: drawFlight,
  frames: framesOf,
  restMs: () => REST_MS,
  subtitle: (setup) => shippedLevelOf(setup)?.title ?? "",
  createInput: () => new CaperInput(),
  levels: { list: shippedLevels, read: readLevel, after: levelAfter },
};

/** A terminal does not tell when a key is let go, so the power is set in steps and never charged. */
class CaperInput implements Input<CaperView> {
  readonly offersRestart = true;
  #leap: Leap = { angle: 0, power: FULL_POWER / 2 };

  press(key: Key): string | undefined {
    if (isConfirmation(key)) return formatLeap(this.#leap);

    const { angle, power } = this.#leap;
    const { down, right } = STEPS.get(withNumberPad(key)) ?? { down: 0, right: 0 };
    const turned = (key === "m" ? -angle : angle) + right * ANGLE_STEP;
    this.#leap = {
      angle: clamp(turned, -WIDEST_ANGLE, WIDEST_ANGLE),
      power: clamp(power - down, 1, FULL_POWER),
    };
    return undefined;
  }

  draw(view: CaperView, options: DrawOptions): Drawing {
    const aim = view.outcome ? [] : leapFrom(view, this.#leap).flight.path.slice(0, PREVIEW_TICKS);
    const { board, notes } = drawFlight(view, options, aim);
    return { board: [...board, "", this.#gauges()], notes };
  }

  status(view: CaperView): string {
    const { ending } = view.flight;
    if (ending === "escaped")
      return `${text.escaped} ${text.escapedIn(text.leapCount(view.leaps))}`;
    if (ending !== "rested") return `${text[ending].title} ${text[ending].detail}`;
    return view.leaps === 0 ? getOut : describeFlight(view, language);
  }

  keys(): KeyHint[] {
    return [
      ["←→", keys.aim],
      ["M", keys.mirror],
      ["↑↓", keys.power],
      [keys.space, leap],
    ];
  }

  #gauges(): string {
    const { angle, power } = this.#leap;
    const meter = paint("blue", "█".repeat(power)) + paint("grey", "░".repeat(FULL_POWER - power));
    const strength = `${text.power}: ${meter} ${bold(String(power).padEnd(2))}`;
    return ` ${strength}   ${angleLabel}: ${bold(text.angle(angle))}`;
  }
}
