import type { VNode } from "preact";
import { battleLessonMessages } from "../../../../messages/games/snake-battle/lesson.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Lesson, Topic } from "../../../play/lesson/Lesson.tsx";
import { Duel } from "./Duel.tsx";
import { Meeting } from "./Meeting.tsx";
import { Territories } from "./Territories.tsx";
import "./battleLesson.css";

export function BattleLesson(): VNode {
  const { topics } = inLanguage(battleLessonMessages);

  return (
    <Lesson game="snake-battle">
      <Topic {...topics.meeting} source="games/snake-battle/turn.ts" hasBoard>
        <Meeting />
      </Topic>
      <Topic {...topics.territory} source="games/snake-battle/bots/territory.ts" hasBoard>
        <Territories />
      </Topic>
      <Topic {...topics.search} source="games/snake-battle/bots/search.ts" hasBoard>
        <Duel />
      </Topic>
    </Lesson>
  );
}
