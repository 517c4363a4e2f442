/** Strips a bot's types. Import this only when needed, since its libraries are slow to load. */
import { stripTypes, toJavaScript } from "../../botCode/parse.ts";

/** Each line keeps its number. Code that cannot be read comes back as it is, and fails to load. */
export function fileToJavaScript(path: string, code: string): string {
  // A file saved from the lab may hold TypeScript under any name.
  if (!/\.m?ts$/i.test(path)) return toJavaScript(code);

  try {
    return stripTypes(code);
  } catch {
    return code;
  }
}
