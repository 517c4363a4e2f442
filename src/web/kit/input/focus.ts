/** Where the keyboard's focus is, and moving it about with four directions. */
import { type Direction, STEPS } from "./controls.ts";

const CONTROLS = "a[href], button, input, select, textarea, summary, [contenteditable]";
const TEXT_FIELDS =
  "input:not([type=radio], [type=checkbox], [type=button]), select, textarea, [contenteditable]";

/** Sideways distance counts this many times more, so that focus keeps to its row or column. */
const SIDEWAYS_COST = 3;

export function isControl(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest(CONTROLS) !== null;
}

export function isTextField(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest(TEXT_FIELDS) !== null;
}

export function openDialog(): HTMLDialogElement | undefined {
  return [...document.querySelectorAll<HTMLDialogElement>("dialog[open]")].at(-1);
}

/** Hands the keys back to the game, so that Space leaps instead of pressing the last button. */
export function focusStage(): void {
  const stage = document.querySelector<HTMLElement>(".stage");
  if (!stage?.contains(document.activeElement)) stage?.focus({ preventScroll: true });
}

function reachableControls(): HTMLElement[] {
  const all = (openDialog() ?? document).querySelectorAll<HTMLElement>(CONTROLS);
  return [...all].filter(
    (control) => control.getClientRects().length > 0 && !control.matches(":disabled, .stage *"),
  );
}

export function focusFirstControl(): void {
  const controls = reachableControls();
  (controls.find((control) => control.matches(".main")) ?? controls[0])?.focus();
}

/** Moves the focus to the nearest control that way. */
export function moveFocus(direction: Direction): void {
  const controls = reachableControls();
  const focused = controls.find((control) => control === document.activeElement);
  if (!focused) {
    focusFirstControl();
    return;
  }

  const from = focused.getBoundingClientRect();
  const [nearest] = controls
    .map((control) => ({
      control,
      cost: distance(from, control.getBoundingClientRect(), direction),
    }))
    .filter(({ cost }) => Number.isFinite(cost))
    .sort((one, other) => one.cost - other.cost);
  nearest?.control.focus();
}

function distance(from: DOMRect, to: DOMRect, direction: Direction): number {
  const across = to.x + to.width / 2 - (from.x + from.width / 2);
  const down = to.y + to.height / 2 - (from.y + from.height / 2);
  const gapAcross = Math.max(0, to.left - from.right, from.left - to.right);
  const gapDown = Math.max(0, to.top - from.bottom, from.top - to.bottom);

  const { x, y } = STEPS[direction];
  const ahead = across * x + down * y;
  const clearance = x === 0 ? from.height / 2 : from.width / 2;
  if (ahead <= clearance) return Number.POSITIVE_INFINITY;
  return ahead + SIDEWAYS_COST * (x === 0 ? gapAcross : gapDown);
}
