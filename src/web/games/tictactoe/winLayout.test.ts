import { expect, test } from "vitest";
import { gridOf } from "../../../games/tictactoe/grid.ts";
import { layOutWin } from "./winLayout.ts";

test.each([
  { width: 3, height: 3, line: 3 },
  { width: 5, height: 5, line: 4 },
  { width: 15, height: 3, line: 5 },
  { width: 15, height: 15, line: 5 },
])("on $width×$height, doodles stay on the board and off the winning marks", (setup) => {
  const { width, height } = setup;
  const { lines } = gridOf(setup);
  const stride = Math.ceil(lines.length / 8);

  for (const { cells } of lines.filter((_, index) => index % stride === 0)) {
    const { trophy, stars } = layOutWin(setup, cells);
    expect(trophy.radius).toBeGreaterThanOrEqual(Math.min(width, height) / 6);

    const spareRoom = [trophy, ...stars].flatMap(({ x, y, radius }) => {
      const toMarks = cells.map(
        (cell) => Math.hypot((cell % width) + 0.5 - x, Math.floor(cell / width) + 0.5 - y) - 0.45,
      );
      return [x, y, width - x, height - y, ...toMarks].map((distance) => distance - radius);
    });
    expect(Math.min(...spareRoom)).toBeGreaterThanOrEqual(0);
  }
});
