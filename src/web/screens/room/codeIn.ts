import { isCode, tidyCode } from "../../../online/code.ts";

/** The code in what was typed or pasted: alone, or at the end of a link, punctuation and all. */
export function codeIn(text: string): string | null {
  const afterRoute = text.replace(/^.*#\/?room\//is, "").replaceAll("%20", "");
  const code = tidyCode(afterRoute.normalize("NFKC").replace(/[^\p{L}\p{N}]/gu, ""));
  return isCode(code) ? code : null;
}
