import type { VNode } from "preact";

/** Paths that board.css draws one after another, as a pen would. */
export function PenStrokes({ paths }: { paths: readonly string[] }): VNode {
  return (
    <>
      {paths.map((path, order) => (
        <path key={path} d={path} pathLength="1" style={{ "--order": order }} />
      ))}
    </>
  );
}
