import type { VNode } from "preact";
import { snakeLessonMessages } from "../../../../messages/games/snake/lesson.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Lesson, Topic } from "../../../play/lesson/Lesson.tsx";
import { Calls } from "./Calls.tsx";
import { Gates } from "./Gates.tsx";
import { Race } from "./Race.tsx";
import { Steering } from "./Steering.tsx";
import "./snakeLesson.css";

export function SnakeLesson(): VNode {
  const { topics } = inLanguage(snakeLessonMessages);

  return (
    <Lesson game="snake">
      <Topic {...topics.calls} source="games/snake/chain.ts">
        <Calls />
      </Topic>
      <Topic {...topics.steering} source="games/snake/chain.ts">
        <Steering />
      </Topic>
      <Topic {...topics.gates} source="games/snake/bots/lanes.ts">
        <Gates />
      </Topic>
      <Topic {...topics.race} source="games/snake/bots/planners.ts">
        <Race />
      </Topic>
    </Lesson>
  );
}
