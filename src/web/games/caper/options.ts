import { caper } from "../../../games/caper/game.ts";
import { caperMessages } from "../../../messages/games/caper/play.ts";
import { inLanguage } from "../../kit/settings.ts";
import { choicesOf } from "../../play/choices.ts";
import type { HelpTexts } from "../../play/frame/Help.tsx";

export const options = choicesOf(caper);

/** "How to play", with the controls now chosen and a screen's own paragraphs. */
export function helpFor(paragraphs: readonly string[] = []): HelpTexts {
  const { help, helpWithSteps } = inLanguage(caperMessages);
  const controls = options.value.power === "steps" ? helpWithSteps : {};
  return { ...help, ...controls, more: [...help.more, ...paragraphs] };
}
