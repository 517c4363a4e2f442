import * as v from "valibot";
import { caperMessages } from "../../../messages/games/caper/play.ts";
import { inLanguage } from "../../kit/settings.ts";
import { storedOptions } from "../../kit/storage.ts";
import type { HelpTexts } from "../../play/frame/Help.tsx";

export const options = storedOptions(
  "options:caper",
  v.object({
    /** `steps` sets the power with up and down, for players who cannot time a press. */
    power: v.optional(v.picklist(["hold", "steps"]), "hold"),
  }),
);

/** "How to play", with the controls now chosen and a screen's own paragraphs. */
export function helpFor(paragraphs: readonly string[] = []): HelpTexts {
  const { help, helpWithSteps } = inLanguage(caperMessages);
  const controls = options.value.power === "steps" ? helpWithSteps : {};
  return { ...help, ...controls, more: [...help.more, ...paragraphs] };
}
