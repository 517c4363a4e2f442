import type { ServerResponse } from "node:http";
import { type Health, PROTOCOL_VERSION } from "../online/protocol.ts";
import type { Store } from "./store/store.ts";

/** Answers `/healthz`: 200 while the database answers, and 503 while it does not. */
export async function answerHealth(store: Store, response: ServerResponse): Promise<void> {
  const status = await store.check().then(
    () => "ok" as const,
    () => "database-unreachable" as const,
  );
  const health: Health = { status, protocol: PROTOCOL_VERSION };

  const headers = { "Content-Type": "application/json", "Cache-Control": "no-store" };
  response.writeHead(status === "ok" ? 200 : 503, headers).end(JSON.stringify(health));
}
