import { useControls } from "../../kit/input/controls.ts";
import type { Viewpoint } from "./scene/viewpoint.ts";

/** `=` and `_` share their keys with `+` and `-`, so Shift makes no difference. */
const ZOOMS: Readonly<Record<string, 1 | -1 | undefined>> = { "+": 1, "=": 1, "-": -1, _: -1 };

/** Call it before any other controls, which may then keep Escape for themselves. */
export function useCameraKeys(viewpoint: Viewpoint | null): void {
  useControls({
    onCharacter(character, { shift }) {
      const key = character.toLowerCase();
      const zoom = ZOOMS[key];
      if (zoom) viewpoint?.zoom(zoom);
      else if (key === "x" || key === "y" || key === "z") viewpoint?.turn(key, shift ? -1 : 1);
      else return false;
      return true;
    },
    onPress(action) {
      if (action === "secondary") viewpoint?.goHome();
    },
  });
}
