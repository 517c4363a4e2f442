import { routeIn } from "../../../linkRoute.ts";
import { isCode } from "../../../online/code.ts";

/** The code in what was typed or pasted: alone, or in a link to a room. */
export function codeIn(text: string): string | null {
  const [screen, code = ""] = routeIn(text)?.split("/") ?? [];
  return screen === "room" && isCode(code) ? code : null;
}
