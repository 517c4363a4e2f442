/** These two share much, and as one file they take less of the offline download. */
export { BattleshipLesson } from "./battleship/BattleshipLesson.tsx";
export { TictactoeLesson } from "./tictactoe/TictactoeLesson.tsx";
