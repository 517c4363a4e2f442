/** Work that would freeze the page runs in a worker, and can be cancelled. */
import { type Remote, wrap } from "comlink";

/** Does one job at a time: cancel a job before starting the next. */
export class BackgroundWorker<Api> {
  readonly #spawn: () => Worker;
  #running: { readonly worker: Worker; readonly api: Remote<Api> } | null = null;

  constructor(spawn: () => Worker) {
    this.#spawn = spawn;
  }

  /** A cancelled job never resolves, so nothing can act on an old answer. */
  run<Result>(job: (api: Remote<Api>) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (signal?.aborted) return;
      const worker = this.#running?.worker ?? this.#spawn();
      this.#running ??= { worker, api: wrap<Api>(worker) };
      const done = new AbortController();

      // A busy worker reads no messages, so ending it is the only way to stop it.
      const end = (): void => {
        done.abort();
        this.stop();
      };
      const fail = (): void => {
        end();
        reject(new Error("The worker could not run."));
      };
      signal?.addEventListener("abort", end, { signal: done.signal });
      worker.addEventListener("error", fail, { signal: done.signal });

      job(this.#running.api)
        .finally(() => done.abort())
        .then(resolve, reject);
    });
  }

  stop(): void {
    this.#running?.worker.terminate();
    this.#running = null;
  }
}
