export interface Size {
  /** In CSS pixels. */
  readonly width: number;
  readonly height: number;
  readonly pixelRatio: number;
}

/** Reports an element's size now and after any resize, rotation, zoom or move to another screen. */
export function observeSize(element: Element, report: (size: Size) => void): () => void {
  const stopped = new AbortController();

  function measure(): void {
    const { clientWidth: width, clientHeight: height } = element;
    if (width > 0 && height > 0) report({ width, height, pixelRatio: devicePixelRatio });
  }

  // A change of pixel ratio alone resizes nothing, so it needs a watch of its own.
  function watchPixelRatio(): void {
    const media = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    const onChange = (): void => {
      measure();
      watchPixelRatio();
    };
    media.addEventListener("change", onChange, { once: true, signal: stopped.signal });
  }

  const observer = new ResizeObserver(measure);
  observer.observe(element);
  watchPixelRatio();

  return () => {
    observer.disconnect();
    stopped.abort();
  };
}
