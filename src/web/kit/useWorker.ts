import type { Remote } from "comlink";
import { useEffect, useState } from "preact/hooks";
import { frameMessages } from "../../messages/frame.ts";
import { BackgroundWorker } from "./backgroundWorker.ts";
import { showNotice } from "./notices.ts";
import { inLanguage } from "./settings.ts";

/**
 * Gives a worker's answer for `input`, or `undefined` until it comes. Inputs are compared by
 * identity; another one, or `null`, cancels the work on the last.
 */
export function useWorker<Api, Input, Result>(
  spawn: () => Worker,
  input: Input | null,
  ask: (api: Remote<Api>, input: Input) => Promise<Result>,
): Result | undefined {
  const [worker] = useState(() => new BackgroundWorker<Api>(spawn));
  const [answer, setAnswer] = useState<{ input: Input; result: Result } | null>(null);
  useEffect(() => () => worker.stop(), [worker]);

  useEffect(() => {
    if (input === null) return;

    const stale = new AbortController();
    worker
      .run((api) => ask(api, input), stale.signal)
      .then(
        (result) => setAnswer({ input, result }),
        (error: unknown) => {
          console.error(error);
          showNotice(() => inLanguage(frameMessages).workerFailed);
        },
      );
    return () => stale.abort();
  }, [worker, input]);

  return answer?.input === input ? answer.result : undefined;
}
