/** Answers `/healthz`. */
import type { ServerResponse } from "node:http";
import { setTimeout } from "node:timers/promises";
import { CLASSES_VERSION } from "../online/classes.ts";
import { type Health, PROTOCOL_VERSION } from "../online/protocol.ts";
import type { Report } from "./store/backend.ts";
import type { Store } from "./store/store.ts";
import { sendJson } from "./webServer.ts";

/** A check writes to the disk, so requests that come this close together share one. */
const REST_MS = 250;

export class HealthCheck {
  readonly #store: Store | undefined;
  readonly #report: Report;
  #pending: Promise<boolean> | undefined;
  #restUntil = 0;

  /** A server without a store has no rooms. */
  constructor(store: Store | undefined, report: Report) {
    this.#store = store;
    this.#report = report;
  }

  async answer(response: ServerResponse): Promise<void> {
    const health = await this.#health();
    const status = health.status === "database-unreachable" ? 503 : 200;
    sendJson(response, status, health);
  }

  /** The store must stay open until this resolves. */
  async finish(): Promise<void> {
    await this.#pending;
  }

  async #health(): Promise<Health> {
    if (!this.#store) return { status: "no-rooms" };

    this.#pending ??= this.#check(this.#store);
    const status = (await this.#pending) ? "ok" : "database-unreachable";
    return { status, protocol: PROTOCOL_VERSION, classes: CLASSES_VERSION };
  }

  async #check(store: Store): Promise<boolean> {
    await setTimeout(Math.max(0, this.#restUntil - performance.now()));
    try {
      await store.check();
      return true;
    } catch (error) {
      this.#report(error);
      return false;
    } finally {
      this.#restUntil = performance.now() + REST_MS;
      this.#pending = undefined;
    }
  }
}
