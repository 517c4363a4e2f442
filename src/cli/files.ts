import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { cliMessages } from "../messages/cli.ts";
import { language } from "./terminal.ts";
import { describeUserError, UserError } from "./userError.ts";

/** Reads one byte past `limit` at most: enough for a reader to refuse a huge or endless file. */
export async function readUpTo(path: string, limit: number): Promise<Uint8Array> {
  return buffer(createReadStream(path, { end: limit }));
}

export function describeFileError({ code, message }: NodeJS.ErrnoException): string {
  const text = cliMessages[language];
  if (code === "ENOENT") return text.noSuchFile;
  if (code === "EISDIR") return text.isFolder;
  return code === "EACCES" ? text.mayNotRead : message;
}

/** Gives a file's bytes to `read`. Whatever goes wrong is a `UserError` that names the file. */
export async function readFileWith<Value>(
  path: string,
  limit: number,
  read: (bytes: Uint8Array) => Value,
): Promise<Value> {
  const bytes = await readUpTo(path, limit).catch((error) => {
    throw new UserError(`${path}: ${describeFileError(error)}`);
  });

  try {
    return read(bytes);
  } catch (error) {
    const cause = describeUserError(error);
    throw cause === undefined ? error : new UserError(`${path}: ${cause}`);
  }
}
