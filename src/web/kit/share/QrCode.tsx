import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";

/** In characters. A denser code is hard for a camera to read off a phone's screen. */
export const LONGEST_QR_TEXT = 1000;
/** The blank margin that readers need, in squares. */
const QUIET_ZONE = 4;

function outlineOf(text: string): { size: number; path: string } {
  const { size, data } = encode(text, { border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return { size, path: squares.join("") };
}

/** Black on white in both themes, since not every reader takes the reverse. */
export function QrCode({ text, label }: { text: string; label: string }): VNode {
  const code = useMemo(() => outlineOf(text), [text]);

  return (
    <svg class="qr-code" role="img" aria-label={label} viewBox={`0 0 ${code.size} ${code.size}`}>
      <path d={code.path} />
    </svg>
  );
}
