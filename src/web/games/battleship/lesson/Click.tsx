import type { FunctionComponent, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { cellOf, SEA_SIZE, squareOf } from "../../../../games/battleship/sea.ts";
import { battleshipLessonMessages } from "../../../../messages/games/battleship/lesson.ts";
import { showNotice } from "../../../kit/notices.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Choice } from "../../../kit/ui/fields.tsx";
import { Topic } from "../../../play/lesson/Lesson.tsx";
import type { Chart } from "../chart.ts";
import { Sea } from "../Sea.tsx";
import { Pointing, usePin } from "./Pointing.tsx";
import { revealedChart, untouchedSea } from "./PracticeSea.tsx";

const SEED = 2;
const SOURCES = { flat: "games/battleship/sea.ts", solid: "web/games/battleship/scene/lens.ts" };

type Look = keyof typeof SOURCES;

export function Click(): VNode {
  const text = inLanguage(battleshipLessonMessages).click;
  const chart = useMemo(() => revealedChart(untouchedSea(SEED)), []);
  const [look, setLook] = useState<Look>("flat");
  const [Solid, setSolid] = useState<FunctionComponent<{ chart: Chart }> | null>(null);

  async function choose(chosen: Look): Promise<void> {
    setLook(chosen);
    if (chosen === "flat") return;
    try {
      const { SolidClick } = await import("./SolidClick.tsx");
      setSolid(() => SolidClick);
    } catch {
      setLook("flat");
      showNotice(() => inLanguage(battleshipLessonMessages).click.notLoaded);
    }
  }

  return (
    <Topic hasBoard title={text.title} lead={text.lead} source={SOURCES[look]}>
      <Choice label={text.board} value={look} choices={text.looks} onChange={choose} />
      {look === "solid" && Solid ? <Solid chart={chart} /> : <FlatClick chart={chart} />}
    </Topic>
  );
}

function FlatClick({ chart }: { chart: Chart }): VNode {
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
      <Sea chart={chart} flat aim={square} />
    </div>
  );
  return <Pointing look="flat" pin={pin} picture={picture} steps={steps} square={square} />;
}
