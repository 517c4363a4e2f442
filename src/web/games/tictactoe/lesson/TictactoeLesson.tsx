import type { VNode } from "preact";
import { Lesson } from "../../../play/lesson/Lesson.tsx";
import { Bitboards, Masks } from "./Bitboards.tsx";
import { Proof } from "./Proof.tsx";
import { Tree } from "./Tree.tsx";
import "./tictactoeLesson.css";
import "./tree.css";

export function TictactoeLesson(): VNode {
  return (
    <Lesson game="tictactoe">
      <Bitboards />
      <Masks />
      <Tree />
      <Proof />
    </Lesson>
  );
}
