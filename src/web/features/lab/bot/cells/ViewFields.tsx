import type { ComponentChildren, TargetedKeyboardEvent, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { cellMessages } from "../../../../../messages/lab/cells.ts";
import { inLanguage } from "../../../../kit/settings.ts";
import type { StageGrid } from "../../../../play/labCells.ts";
import type { LabGame } from "../../../../play/labGame.ts";
import { Prose } from "../../../../play/lesson/Lesson.tsx";
import { holdsCells, isCell, membersOf } from "./viewCells.ts";
import "./cells.css";

/** A longer value is folded, with this much of it in sight. */
const LONGEST_OPEN = 80;
const ARROW_STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

interface FieldsProps {
  readonly labGame: LabGame;
  readonly view: unknown;
  /** The values that are cells of these grids can be pointed at. */
  readonly grids?: readonly StageGrid[];
}

/** Each field of a view: what it means, and what it holds. */
export function ViewFields({ labGame, view, grids = [] }: FieldsProps): VNode {
  const { fields } = inLanguage(labGame.guide);
  return (
    <dl class="bot-fields">
      {Object.entries<string>(fields).map(([name, meaning]) => (
        <div key={name}>
          <dt>
            {holdsCells(grids, name) ? (
              <button type="button" data-path={name}>
                <code>view.{name}</code>
              </button>
            ) : (
              <code>view.{name}</code>
            )}
          </dt>
          <dd>
            <Prose text={meaning} />
            <Field value={(view as Record<string, unknown>)[name]} path={name} grids={grids} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface PointableProps extends Omit<FieldsProps, "grids"> {
  /** Gets the path of the value that is pointed at, tapped or focused. */
  readonly onPoint: (path: string | null) => void;
}

/** The fields beside a board. Tab reaches each field's name, and the arrows go through its values. */
export function PointableFields({ labGame, view, onPoint }: PointableProps): VNode {
  /** What was tapped or focused. It is lit again when the mouse moves away from another value. */
  const chosen = useRef<string | null>(null);

  function choose(path: string | null): void {
    chosen.current = path;
    onPoint(path);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the events of its values.
    <div
      class="bot-pointable"
      onPointerOver={(event) => onPoint(pathOf(event) ?? chosen.current)}
      onPointerLeave={() => onPoint(chosen.current)}
      onClick={(event) => choose(pathOf(event))}
      onFocusIn={(event) => choose(pathOf(event))}
      onFocusOut={() => choose(null)}
      onKeyDown={moveFocus}
    >
      <p class="note">{inLanguage(cellMessages).pointAtValue}</p>
      <ViewFields labGame={labGame} view={view} grids={labGame.grids(view)} />
    </div>
  );
}

function pathOf({ target }: Event): string | null {
  return (target as Element).closest<HTMLElement>("[data-path]")?.dataset.path ?? null;
}

function moveFocus(event: TargetedKeyboardEvent<HTMLElement>): void {
  const step = ARROW_STEPS[event.key];
  if (!step || event.altKey) return;
  event.preventDefault();
  event.stopPropagation();
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>("[data-path]")];
  const index = stops.indexOf(event.target as HTMLElement);
  if (index !== -1) stops[index + step]?.focus();
}

interface ValueProps {
  readonly value: unknown;
  readonly path: string;
  readonly grids: readonly StageGrid[];
}

function textOf(value: unknown): string {
  return JSON.stringify(value)
    .replaceAll(",", ", ")
    .replace(/"(\w+)":/g, "$1: ");
}

function Field({ value, path, grids }: ValueProps): VNode {
  const [open, setOpen] = useState(false);
  const text = textOf(value);
  if (text.length <= LONGEST_OPEN) return <samp>{contentOf({ value, path, grids })}</samp>;
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary data-path={holdsCells(grids, path) ? path : undefined}>
        <samp>{text.slice(0, LONGEST_OPEN)}</samp>
      </summary>
      {open && <samp>{contentOf({ value, path, grids })}</samp>}
    </details>
  );
}

/** A value as text, in which each part that holds cells is an element with its path. */
function contentOf({ value, path, grids }: ValueProps): ComponentChildren {
  if (!holdsCells(grids, path)) return textOf(value);

  const isList = Array.isArray(value);
  const members = membersOf(value).map(([key, member], index) => [
    index > 0 && ", ",
    !isList && `${key}: `,
    contentOf({ value: member, path: `${path}.${key}`, grids }),
  ]);
  return (
    <span data-path={path} data-is-cell={isCell(grids, path)} tabIndex={-1}>
      {members.length === 0 ? textOf(value) : [isList ? "[" : "{", members, isList ? "]" : "}"]}
    </span>
  );
}
