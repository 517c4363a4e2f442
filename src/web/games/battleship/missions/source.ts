/** The JavaScript that the pupil is given: what comes before the missions' functions, and after. */
import type { BattleshipProgramTexts } from "../../../../messages/games/battleship/missionProgram.ts";

export function givenSource({ comments }: BattleshipProgramTexts): string {
  return `const LETTERS = "ABCDEFGHIJ";

// ${comments.nameOf}
function nameOf(row, column) {
  return LETTERS.charAt(row) + column;
}

// ${comments.cellsOf}
function cellsOf(ship) {
  const cells = [];
  for (let step = 0; step < ship.length; step++) {
    if (ship.across) cells.push(nameOf(ship.row, ship.column + step));
    else cells.push(nameOf(ship.row + step, ship.column));
  }
  return cells;
}`;
}

export function mainSource({ comments, says }: BattleshipProgramTexts): string {
  return `// ${comments.lengths}
const LENGTHS = [5, 4, 3, 3, 2];
const WORDS = { water: "${says.water}", hit: "${says.hit}", sunk: "${says.sunk}" };

let fleet;
let waiting; // ${comments.waiting}
let shots; // ${comments.shots}
let marks; // ${comments.marks}
let wrecks; // ${comments.wrecks}
let message;
let across = true;
let peeking = false;

function shoot(row, column) {
  fire(row, column);
  if (wrecks.length >= fleet.length) message = "${says.won}" + shots.length;
}

function fire(row, column) {
  if (!isAtSea(row, column)) return;
  const cell = nameOf(row, column);
  if (shots.includes(cell)) {
    message = cell + ": ${says.repeated}";
    return;
  }

  shots.push(cell);
  const ship = shipAt(fleet, cell) || null;
  const result = answer(ship, shots);
  marks.push({ cell, answer: result });
  if (result === "sunk") wrecks.push(ship);
  message = cell + ": " + (WORDS[result] ?? result);
}

function isAtSea(row, column) {
  const lines = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
  return lines.includes(row) && lines.includes(column);
}

// ${comments.hideShip}
function hideShip(length) {
  for (let tries = 0; tries < 200; tries++) {
    const row = Math.floor(Math.random() * 10);
    const column = Math.floor(Math.random() * 10);
    const ship = { row, column, length, across: Math.random() < 0.5 };
    if (fits(ship, fleet)) {
      fleet.push(ship);
      return;
    }
  }
  message = "${says.noRoom}";
}

function placeShip(row, column) {
  const ship = { row, column, length: waiting[0], across };
  if (!fits(ship, fleet)) {
    message = "${says.noFit}";
    return;
  }
  fleet.push(ship);
  waiting.shift();
  askForMove();
}

function askForMove() {
  if (waiting.length > 0) message = "${says.place}" + waiting[0];
  else message = "${says.opening}";
}

function clearSea(toPlace) {
  fleet = [];
  waiting = [...toPlace];
  shots = [];
  marks = [];
  wrecks = [];
  askForMove();
}

function click(name) {
  const row = rowOf(name);
  const column = columnOf(name);
  if (!isAtSea(row, column)) message = "${says.offSea}" + JSON.stringify([row, column]);
  else if (waiting.length > 0) placeShip(row, column);
  else if (wrecks.length < fleet.length) shoot(row, column);
}

export function start() {
  clearSea([]);
  for (const length of LENGTHS) hideShip(length);
  return scene();
}

// ${comments.act}
export function act(input) {
  if (input.cell) click(input.cell);
  if (input.button === "new") start();
  if (input.button === "place") clearSea(LENGTHS);
  if (input.button === "turn") across = !across;
  if (input.button === "peek") peeking = !peeking;
  return scene();
}

// ${comments.scene}
function scene() {
  const placing = waiting.length > 0;
  const ships = peeking || placing ? fleet : [];
  return { ships, wrecks, marks, message, placing, across, peeking };
}`;
}
