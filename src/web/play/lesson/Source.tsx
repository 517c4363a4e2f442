/** The game's own file behind a topic. It is downloaded when it is first unfolded. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { labMessages } from "../../../messages/lab/lab.ts";
import { inLanguage } from "../../kit/settings.ts";

const COMMENT_LINE = /^\s*(\/\/|\/\*|\*)/;

/** `path` is from `src/`. */
export function Source({ path }: { path: string }): VNode {
  const text = inLanguage(labMessages);
  const [sources, setSources] = useState<Readonly<Record<string, string>> | null>(null);
  const [hasFailed, setHasFailed] = useState(false);

  function load(): void {
    import("virtual:lesson-sources").then(
      (loaded) => setSources(loaded.default),
      () => setHasFailed(true),
    );
  }

  return (
    <details class="topic-source" onToggle={load}>
      <summary>
        {text.inTheCode} <code>src/{path}</code>
      </summary>
      <p class="note">{hasFailed && !sources ? text.sourceNotLoaded : text.aboutSource}</p>
      {sources && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
        <pre tabIndex={0} lang="en" translate={false}>
          {sources[path].split("\n").map((line, index) => (
            <span
              key={index}
              data-comment={COMMENT_LINE.test(line)}
              style={{ "--indent": line.length - line.trimStart().length }}
            >{`${line}\n`}</span>
          ))}
        </pre>
      )}
    </details>
  );
}
