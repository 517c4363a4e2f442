import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { caperLessonMessages } from "../../../../messages/games/caper/lesson.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Lesson, Topic } from "../../../play/lesson/Lesson.tsx";
import { Layers } from "./Layers.tsx";
import { SAMPLER } from "./levels.ts";
import { Behaviours, Numbers } from "./Numbers.tsx";
import { Ring } from "./Ring.tsx";
import { SearchDemo } from "./SearchDemo.tsx";
import "./caperLesson.css";

export function CaperLesson(): VNode {
  const { topics } = inLanguage(caperLessonMessages);
  const [level, setLevel] = useState(SAMPLER);

  return (
    <Lesson game="caper">
      <Topic {...topics.numbers} source="games/caper/level.ts">
        <Numbers level={level} onChange={setLevel} />
      </Topic>
      <Topic {...topics.behaviours} source="games/caper/blocks.ts">
        <Behaviours level={level} />
      </Topic>
      <Topic {...topics.ring} source="games/caper/sheet.ts">
        <Ring />
      </Topic>
      <Topic {...topics.layers} source="web/games/caper/paint/layers.ts">
        <Layers />
      </Topic>
      <Topic {...topics.solver} source="games/caper/solver/graph.ts">
        <SearchDemo level={level} />
      </Topic>
    </Lesson>
  );
}
