import type { VNode } from "preact";
import { type Surface, useCanvas } from "./canvas.ts";

/** A picture in which nothing moves. Its size is set by CSS. */
export function StillCanvas(props: { paint: (surface: Surface) => void; class?: string }): VNode {
  const { ref } = useCanvas((surface) => {
    props.paint(surface);
    return false;
  });
  return <canvas ref={ref} class={props.class} />;
}
