/** Where the server is, if this host has one: beside the page, in whatever folder that is. */
import * as v from "valibot";

const TIMEOUT_MS = 8000;

const healthSchema = v.object({ status: v.string(), protocol: v.number() });

/** `static` is a host that only has files; `unreachable` may be either end's fault. */
export type NoServer = "static" | "unreachable";

export function besidePage(path: string): URL {
  return new URL(path, location.href);
}

export async function findServer(): Promise<"found" | NoServer> {
  try {
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(besidePage("healthz"), { cache: "no-store", signal });
    // Some static hosts answer every path with the page, so the status alone proves nothing.
    if (v.is(v.pipe(v.string(), v.parseJson(), healthSchema), await response.text()))
      return "found";
    return response.status >= 500 ? "unreachable" : "static";
  } catch {
    return "unreachable";
  }
}
