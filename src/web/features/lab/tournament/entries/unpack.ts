/** Opens the zips among a teacher's files, and reads only what may hold a bot. */
import { type UnzipFileInfo, unzipSync } from "fflate";
import { botLanguageOf, isClutter } from "../../../../../arena/botFiles.ts";
import { MAX_BOT_BYTES } from "../../../../../arena/botLimits.ts";

export const MEBIBYTE = 1024 * 1024;
export const MOST_FILES = 20_000;
export const MOST_ZIP_BYTES = 200 * MEBIBYTE;
/** For all that is read or inflated in one go. */
export const MOST_UNPACKED_BYTES = 50 * MEBIBYTE;
/** A pupil's zip inside the class's is at depth 2. */
export const DEEPEST_ZIP = 3;

const ZIP = /\.zip$/i;
const OTHER_ARCHIVE = /\.(rar|7z|tar|t?gz)$/i;
/** Where a bot's link may be: a note, a saved chat, or the "online text" of an assignment. */
const NOTE = /\.(txt|html?|url|csv)$/i;
const STORED = 0;

/** Code page 850 from byte 128 on. Windows writes a zip's names in it, in Brazil and Western Europe. */
const DOS_LETTERS =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐" +
  "└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´-±‗¾¶§÷¸°¨·¹³²■ ";

export interface GivenFile {
  readonly path: string;
  readonly size: number;
  read(): Promise<Uint8Array>;
}

export type FileFault =
  | "too-many-files"
  | "bot-too-large"
  | "zip-too-large"
  | "unpacks-too-large"
  | "zip-too-deep"
  | "zip-damaged"
  | "other-archive"
  | "unreadable";

export interface Unpacked {
  /** Bots, and notes that may hold links. */
  readonly files: { readonly path: string; readonly bytes: Uint8Array }[];
  /** The paths that were passed over. */
  readonly strays: string[];
  readonly refused: { readonly path: string; readonly fault: FileFault }[];
}

/** For a name without the mark of UTF-8. A Mac leaves the mark out, and so does older Windows. */
function decodeName(bytes: Uint8Array): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const letterOf = (byte: number): string => DOS_LETTERS[byte - 128] ?? String.fromCharCode(byte);
    return Array.from(bytes, letterOf).join("");
  }
}

export async function unpack(given: readonly GivenFile[]): Promise<Unpacked> {
  const found: Unpacked = { files: [], strays: [], refused: [] };
  let bytesLeft = MOST_UNPACKED_BYTES;
  let filesLeft = MOST_FILES - given.length;
  if (filesLeft < 0) return { ...found, refused: [{ path: "", fault: "too-many-files" }] };

  function faultOf(path: string, size: number, depth: number): FileFault | null {
    if (OTHER_ARCHIVE.test(path)) return "other-archive";
    if (!ZIP.test(path) && size > MAX_BOT_BYTES) return "bot-too-large";
    if (ZIP.test(path) && depth === 0) return size > MOST_ZIP_BYTES ? "zip-too-large" : null;
    if (ZIP.test(path) && depth >= DEEPEST_ZIP) return "zip-too-deep";
    if (size > bytesLeft) return "unpacks-too-large";

    bytesLeft -= size;
    return null;
  }

  /** It goes by name and size alone, so nothing is read in vain. `depth` counts the zips round it. */
  function isWanted(path: string, size: number, depth: number): boolean {
    const isArchive = ZIP.test(path) || OTHER_ARCHIVE.test(path);
    const isNote = NOTE.test(path) && size <= MAX_BOT_BYTES;
    if (isClutter(path) || !(isArchive || isNote || botLanguageOf(path))) {
      found.strays.push(path);
      return false;
    }

    const fault = faultOf(path, size, depth);
    if (fault) found.refused.push({ path, fault });
    return !fault;
  }

  function take(path: string, bytes: Uint8Array, depth: number): void {
    if (!ZIP.test(path)) {
      found.files.push({ path, bytes });
      return;
    }

    const pathOf = (name: string): string => `${path}/${name.replaceAll("\\", "/")}`;
    // A file inflates into a buffer of its declared size, so a zip that lies gets no more memory.
    const filter = ({ name, compression, size, originalSize }: UnzipFileInfo): boolean => {
      if (--filesLeft < 0) throw new RangeError("Too many files.");
      const unpackedSize = compression === STORED ? size : originalSize;
      return !pathOf(name).endsWith("/") && isWanted(pathOf(name), unpackedSize, depth + 1);
    };
    try {
      const inside = unzipSync(bytes, { filter, filenameDecoder: decodeName });
      for (const name of Object.keys(inside)) take(pathOf(name), inside[name], depth + 1);
    } catch {
      found.refused.push({ path, fault: filesLeft < 0 ? "too-many-files" : "zip-damaged" });
    }
  }

  for (const { path, size, read } of given) {
    if (!isWanted(path, size, 0)) continue;
    const bytes = await read().catch(() => null);
    if (bytes) take(path, bytes, 0);
    else found.refused.push({ path, fault: "unreadable" });
  }
  return found;
}
