import type { VNode } from "preact";
import { inLanguage } from "../../../kit/settings.ts";
import type { LabGame } from "../../../play/labGame.ts";
import { Prose } from "../../../play/lesson/Lesson.tsx";

/** A longer value is folded, with this much of it in sight. */
const LONGEST_OPEN = 80;

/** Each field of a view: what it means, and what it holds. */
export function ViewFields({ labGame, view }: { labGame: LabGame; view: unknown }): VNode {
  const { fields } = inLanguage(labGame.guide);
  return (
    <dl class="bot-fields">
      {Object.entries<string>(fields).map(([name, meaning]) => (
        <div key={name}>
          <dt>
            <code>view.{name}</code>
          </dt>
          <dd>
            <Prose text={meaning} />
            <Value json={JSON.stringify((view as Record<string, unknown>)[name])} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Value({ json }: { json: string }): VNode {
  const spaced = json.replaceAll(",", ", ").replace(/"(\w+)":/g, "$1: ");
  if (spaced.length <= LONGEST_OPEN) return <samp>{spaced}</samp>;
  return (
    <details>
      <summary>
        <samp>{spaced.slice(0, LONGEST_OPEN)}</samp>
      </summary>
      <samp>{spaced}</samp>
    </details>
  );
}
