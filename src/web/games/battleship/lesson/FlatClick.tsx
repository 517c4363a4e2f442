import type { VNode } from "preact";
import { cellOf, SEA_SIZE, squareOf } from "../../../../games/battleship/sea.ts";
import { battleshipLessonMessages } from "../../../../messages/games/battleship/lesson.ts";
import { inLanguage } from "../../../kit/settings.ts";
import type { Chart } from "../chart.ts";
import { Pointing, StillSea, usePin } from "./Pointing.tsx";

export function FlatClick({ chart }: { chart: Chart }): VNode {
  const text = inLanguage(battleshipLessonMessages).click;
  const pin = usePin();
  const size = pin.side / SEA_SIZE;
  const under = { row: Math.floor(pin.y / size), column: Math.floor(pin.x / size) };
  const button = cellOf(under);
  const square = squareOf(button);

  const steps = [
    { says: text.pixels, sums: [`x = ${pin.x}, y = ${pin.y}`] },
    {
      says: text.button(size),
      sums: [
        `floor(${pin.y} / ${size}) = ${under.row}`,
        `floor(${pin.x} / ${size}) = ${under.column}`,
        `${under.row} × ${SEA_SIZE} + ${under.column} = ${button}`,
      ],
    },
    {
      says: text.split,
      sums: [
        `${text.row} = floor(${button} / ${SEA_SIZE}) = ${square.row}`,
        `${text.column} = ${button} % ${SEA_SIZE} = ${square.column}`,
      ],
    },
  ];
  const picture = (
    <div class="battleship-board" data-look="flat">
      <StillSea chart={chart} flat aim={square} />
    </div>
  );
  return <Pointing look="flat" pin={pin} picture={picture} steps={steps} square={square} />;
}
