/** Some matches of the player's bot, played off the page's thread in a sandbox of their own. */
import { signal } from "@preact/signals";
import { proxy, transfer } from "comlink";
import { botMessages } from "../../../../messages/lab/bot.ts";
import type { BackgroundWorker } from "../../../kit/backgroundWorker.ts";
import { showNotice } from "../../../kit/notices.ts";
import { inLanguage } from "../../../kit/settings.ts";
import type { Progress, RefereeApi, RunReport, RunRequest } from "./referee.worker.ts";
import { openSandbox } from "./sandbox/frame.ts";

export function reportSandboxFailure(error: unknown): void {
  console.error(error);
  showNotice(() => inLanguage(botMessages).sandboxFailed);
}

export class BotRun {
  readonly request: RunRequest;
  readonly progress = signal<Progress>({ matches: 0, moves: 0 });
  readonly status = signal<"running" | "stopped" | RunReport>("running");
  readonly #abort = new AbortController();

  constructor(
    request: RunRequest,
    referee: BackgroundWorker<RefereeApi>,
    onDone: (report: RunReport) => void,
  ) {
    this.request = request;
    const sandbox = openSandbox(this.#abort.signal);
    const onProgress = proxy((progress: Progress) => {
      this.progress.value = progress;
    });

    referee
      .run((api) => api.run(request, transfer(sandbox, [sandbox]), onProgress), this.#abort.signal)
      .then((report) => {
        this.status.value = report;
        onDone(report);
      }, reportSandboxFailure)
      .finally(() => this.stop());
  }

  get report(): RunReport | null {
    const status = this.status.value;
    return typeof status === "string" ? null : status;
  }

  /** True if this run is for the same request, and is still running or has finished it. */
  covers(request: RunRequest): boolean {
    const isWhole = this.report?.results.length === request.matches.length;
    if (!isWhole && this.status.value !== "running") return false;
    return JSON.stringify(request) === JSON.stringify(this.request);
  }

  stop(): void {
    this.#abort.abort();
    if (this.status.value === "running") this.status.value = "stopped";
  }
}
