/** Some matches of the player's bot, played off the page's thread in a sandbox of their own. */
import { signal } from "@preact/signals";
import { proxy, transfer } from "comlink";
import { botMessages } from "../../../../messages/lab/bot.ts";
import type { BackgroundWorker } from "../../../kit/backgroundWorker.ts";
import { showNotice } from "../../../kit/notices.ts";
import { inLanguage } from "../../../kit/settings.ts";
import type { Order, Progress, RefereeApi, Report } from "./referee.worker.ts";
import { openSandbox } from "./sandbox/frame.ts";

export function reportSandboxFailure(error: unknown): void {
  console.error(error);
  showNotice(() => inLanguage(botMessages).sandboxFailed);
}

export class Job {
  readonly order: Order;
  readonly progress = signal<Progress>({ matches: 0, moves: 0 });
  readonly state = signal<"running" | "stopped" | Report>("running");
  readonly #over = new AbortController();

  constructor(
    order: Order,
    referee: BackgroundWorker<RefereeApi>,
    onDone: (report: Report) => void,
  ) {
    this.order = order;
    const sandbox = openSandbox(this.#over.signal);
    const onProgress = proxy((progress: Progress) => {
      this.progress.value = progress;
    });

    referee
      .run((api) => api.run(order, transfer(sandbox, [sandbox]), onProgress), this.#over.signal)
      .then((report) => {
        this.state.value = report;
        onDone(report);
      }, reportSandboxFailure)
      .finally(() => this.stop());
  }

  get report(): Report | null {
    const state = this.state.value;
    return typeof state === "string" ? null : state;
  }

  /** Whether this has done, or is doing, all that `order` asks. */
  answers(order: Order): boolean {
    const isWhole = this.report?.results.length === order.bouts.length;
    if (!isWhole && this.state.value !== "running") return false;
    return JSON.stringify(order) === JSON.stringify(this.order);
  }

  stop(): void {
    this.#over.abort();
    if (this.state.value === "running") this.state.value = "stopped";
  }
}
