import { keptBotMessages } from "../../../../../messages/lab/keptBots.ts";
import { inLanguage, language } from "../../../../kit/settings.ts";
import type { KeptBot } from "./keptBot.ts";

/** A bot's name, with its author if it has one. */
export function titleOf({ name, author }: Pick<KeptBot, "name" | "author">): string {
  return author ? `${name} (${inLanguage(keptBotMessages).by(author)})` : name;
}

/** Empty where the time is unknown. */
export function describeTime(time: number): string {
  if (time === 0) return "";
  return new Date(time).toLocaleString(language.value, { dateStyle: "short", timeStyle: "medium" });
}
