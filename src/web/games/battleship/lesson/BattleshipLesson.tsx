import type { VNode } from "preact";
import { Lesson } from "../../../play/lesson/Lesson.tsx";
import { Click } from "./Click.tsx";
import { Counting, HeatMap } from "./Counting.tsx";
import { Matrix } from "./Matrix.tsx";
import "./battleshipLesson.css";

export function BattleshipLesson(): VNode {
  return (
    <Lesson game="battleship">
      <Matrix />
      <Click />
      <Counting />
      <HeatMap />
    </Lesson>
  );
}
