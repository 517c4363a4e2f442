/**
 * Finds the route in a link as it arrives. Messengers and mail scanners add tracking tails, fold
 * lines, percent-encode signs and take a sentence's punctuation for part of the link.
 */
import { CHECKSUM_LENGTH, checksumOf } from "./formats/checksum.ts";
import { CODE_LENGTH, isCode, tidyCode } from "./online/code.ts";

/** Far more than the longest link with every character percent-encoded. The rest is not read. */
const MOST_CHARACTERS = 100_000;
/** A forwarded link can be wrapped by one scanner after another, and each encodes it again. */
const MOST_ENCODINGS = 3;

/** `#/` or `#!/`, or the star that some scanners put for the `#`; failing those, a lone `#`. */
const ROUTE_MARKS = [/#\s*!?\//, /\/\*\//, /#/];
/** A line break, with the `=` that raw mail puts before it and the `>` of a quoted reply. */
const LINE_BREAK = /=?[\r\n][\s>]*/g;
const SPACES = /\s+/g;
/** Words such as `level/`, and then data, which starts with its version. */
const WORDS_AND_DATA = /^((?:[a-z]+\/)+)(\d[\w-]{0,9000})/i;
const CHECKSUM = new RegExp(`^[a-z0-9]{${CHECKSUM_LENGTH}}$`);
const ROOM = /^room\//i;
const LEADING_CODE = new RegExp(`^(?:[\\s-]*[a-z0-9]){${CODE_LENGTH}}(?![a-z0-9])`, "i");

/**
 * What should follow `#/`, such as `history`, `room/BCD234` or `level/DATA`; `""` is the home page.
 * Takes a whole message, a URL, a hash, a route with data, or a room's code. Gives `null` for text
 * with none of these. A cut link keeps its route, so that its screen can say what is wrong.
 *
 * Only `isScreen` can tell a folded `#/his tory` from `#/history please`. Without it a space ends both.
 */
export function routeIn(pasted: string, isScreen?: (route: string) => boolean): string | null {
  const text = decode(pasted.slice(0, MOST_CHARACTERS)).replace(LINE_BREAK, " ").trim();

  const rest = afterRouteMark(text);
  if (rest !== null) return dataRoute(rest) ?? roomRoute(rest) ?? screenRoute(rest, isScreen);

  const code = tidyCode(text.replace(/[^\p{L}\p{N}]/gu, ""));
  return isCode(code) ? `room/${code}` : (dataRoute(text) ?? roomRoute(text));
}

/** Undoes percent-encoding and full-width letters, and drops marks that cannot be seen. */
function decode(pasted: string): string {
  let text = pasted;
  for (let round = 0; round < MOST_ENCODINGS; round++) {
    // Unlike `decodeURIComponent`, this takes a sequence that was cut in the middle.
    text = text.replace(/(%[0-9a-f]{2})+/gi, (run) => new URLSearchParams(`=${run}`).get("") ?? "");
  }
  return text.normalize("NFKC").replace(/\p{Cf}/gu, "");
}

function afterRouteMark(text: string): string | null {
  for (const mark of ROUTE_MARKS) {
    const found = mark.exec(text);
    if (found) return text.slice(found.index + found[0].length).replace(/^[\s/]+/, "");
  }
  return null;
}

/** Data ends where its checksum is right, whatever follows it. */
function dataRoute(text: string): string | null {
  const found = WORDS_AND_DATA.exec(text.replace(SPACES, ""));
  if (!found) return null;

  const [, words, data] = found;
  for (let end = CHECKSUM_LENGTH + 1; end <= data.length; end++) {
    const bodyEnd = end - CHECKSUM_LENGTH;
    const checksum = data.slice(bodyEnd, end);
    if (CHECKSUM.test(checksum) && checksum === checksumOf(data.slice(0, bodyEnd))) {
      return words.toLowerCase() + data.slice(0, end);
    }
  }
  return null;
}

function roomRoute(text: string): string | null {
  if (!ROOM.test(text.replace(SPACES, ""))) return null;

  const found = LEADING_CODE.exec(text.slice(text.indexOf("/") + 1));
  return found && `room/${tidyCode(found[0])}`;
}

function screenRoute(text: string, isScreen?: (route: string) => boolean): string {
  const [first, second = ""] = text.split(SPACES, 2);
  const unfolded = tidyPath(first + second);
  return isScreen?.(unfolded) ? unfolded : tidyPath(first);
}

/** Ends at the first sign that no route holds. Words go to lower case, and ids stay as they are. */
function tidyPath(text: string): string {
  const [path] = /^[\w/-]*[a-z0-9]/i.exec(text) ?? [""];
  const parts = path.split("/").filter((part) => part !== "");
  return parts.map((part) => (/^[a-z]+$/i.test(part) ? part.toLowerCase() : part)).join("/");
}
