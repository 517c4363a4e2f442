import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { observeSize, type Size } from "../../../kit/drawing/size.ts";

interface Drawn {
  resize(size: Size): void;
  dispose(): void;
}

/**
 * Keeps a scene alive in the canvas that fills a box. Gives `null` while WebGL is unwanted, missing
 * or lost.
 */
export function useWebGl<Scene extends Drawn>(
  boxRef: RefObject<HTMLElement | null>,
  wanted: boolean,
  create: (context: WebGL2RenderingContext, box: HTMLElement) => Scene,
): Scene | null {
  const [scene, setScene] = useState<Scene | null>(null);

  useLayoutEffect(() => {
    const box = boxRef.current;
    const canvas = box?.querySelector("canvas");
    const context = wanted && canvas?.getContext("webgl2");
    if (!box || !canvas || !context) return;

    const created = create(context, box);
    const listening = new AbortController();
    setScene(created);
    canvas.addEventListener("webglcontextlost", () => setScene(null), listening);
    canvas.addEventListener("webglcontextrestored", () => setScene(created), listening);
    return () => {
      listening.abort();
      created.dispose();
      setScene(null);
    };
  }, [boxRef, wanted]);

  // Measuring also draws a scene whose context has just come back.
  useLayoutEffect(() => {
    if (!scene || !wanted || !boxRef.current) return;
    return observeSize(boxRef.current, (size) => scene.resize(size));
  }, [boxRef, scene, wanted]);

  return wanted ? scene : null;
}
