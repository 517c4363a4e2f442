import script from "virtual:sandbox";
import { IS_SINGLE_FILE, loadInFrame } from "../../../../kit/offline/singleFile.ts";
import { markRunning } from "./crashMark.ts";

/** "/" means the page's origin. WebKit gives a local file none, and there the page writes the frame. */
const FRAME_ORIGIN = IS_SINGLE_FILE ? "*" : "/";

/**
 * Starts a sandbox, and gives the port that leads into it. `signal` ends it, even in an endless
 * loop. The worker comes from a frame because only a separate page can have its own security policy.
 */
export function openSandbox(signal: AbortSignal): MessagePort {
  markRunning(signal);
  return openUnmarkedSandbox(signal);
}

/** For a caller that keeps its own mark against a crash. */
export function openUnmarkedSandbox(signal: AbortSignal): MessagePort {
  const { port1: outside, port2: inside } = new MessageChannel();
  const frame = document.createElement("iframe");
  frame.hidden = true;
  loadInFrame(frame, "run.html");

  // Keep the braces. Without them this is a tail call, and WebKit then names the wrong sender.
  const start = (): void => {
    frame.contentWindow?.postMessage(script, FRAME_ORIGIN, [inside]);
  };
  frame.addEventListener("load", start, { once: true });
  signal.addEventListener("abort", () => frame.remove());
  document.body.append(frame);
  return outside;
}
