import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { quote } from "../core/errors.ts";
import { cliMessages } from "../messages/cli.ts";
import { startServer } from "../server/server.ts";
import { complain, language } from "./terminal.ts";

export interface ServeOptions {
  readonly host: string;
  readonly port: number;
}

const text = cliMessages[language];
const siteFolder = fileURLToPath(new URL("../../web", import.meta.url));

export async function serve(options: ServeOptions): Promise<void> {
  if (!existsSync(join(siteFolder, "index.html"))) return complain(text.notBuilt);

  try {
    const server = await startServer({ ...options, siteFolder });
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, server.close);
    console.log(`${text.serving(server.url)}\n${text.howToStop}`);
  } catch (error) {
    complain(describeFailure(error as NodeJS.ErrnoException, options));
  }
}

function describeFailure(error: NodeJS.ErrnoException, { host, port }: ServeOptions): string {
  switch (error.code) {
    case "EADDRINUSE":
      return text.portInUse(port);
    case "EACCES":
      return text.portForbidden(port);
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return text.hostUnknown(quote(host));
    default:
      return error.message;
  }
}
