import { expose } from "comlink";
import { adviceOn, findMistake } from "../../../games/tictactoe/coach.ts";

const api = { adviceOn, findMistake };
export type CoachApi = typeof api;
expose(api);
