import type { VNode } from "preact";

/** A name on one line. A long one gets smaller before it is cut. */
export function Name({ children: name }: { children: string }): VNode {
  return (
    <span class="show-name">
      <bdi class="one-line" style={{ "--letters": name.length }} title={name}>
        {name}
      </bdi>
    </span>
  );
}
