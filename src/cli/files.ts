import { open } from "node:fs/promises";
import { cliMessages } from "../messages/cli.ts";
import { language } from "./terminal.ts";
import { describeUserError, UserError } from "./userError.ts";

/** Reads one byte past `limit` at most: enough for a reader to refuse a huge or endless file. */
export async function readUpTo(path: string, limit: number): Promise<Uint8Array> {
  const file = await open(path);
  try {
    const bytes = new Uint8Array(limit + 1);
    let length = 0;
    while (length < bytes.length) {
      const { bytesRead } = await file.read(bytes, length, bytes.length - length);
      if (bytesRead === 0) break;
      length += bytesRead;
    }
    return bytes.subarray(0, length);
  } finally {
    await file.close();
  }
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
