import type { FunctionComponent, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { battleshipLessonMessages } from "../../../../messages/games/battleship/lesson.ts";
import { showNotice } from "../../../kit/notices.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Choice } from "../../../kit/ui/fields.tsx";
import { Topic } from "../../../play/lesson/Lesson.tsx";
import type { Chart } from "../chart.ts";
import { FlatClick } from "./FlatClick.tsx";
import { revealedChart, untouchedSea } from "./practice.ts";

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
