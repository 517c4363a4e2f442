import type { VNode } from "preact";
import type { GameError } from "../../../core/errors.ts";
import { describeError } from "../../../messages/errors.ts";
import { linkMessages } from "../../../messages/links.ts";
import { inLanguage, language } from "../settings.ts";
import { MessageScreen } from "./MessageScreen.tsx";

/** Where a shared link that cannot be read ends, with the reason. */
export function BrokenLink({ error }: { error: GameError }): VNode {
  const { unopened } = inLanguage(linkMessages);
  return <MessageScreen title={unopened} detail={describeError(error, language.value)} />;
}
