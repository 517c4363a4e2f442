import { errorMaker } from "./errors.ts";

/** The errors that any game can give. Each game keeps a table like this for its own. */
export const coreSentences = {
  "game-unknown": ({ game }: { game: string }): string => `There is no game ${game}.`,
  "game-invalid": ({ value }: { value: string }): string =>
    `Pass a game that the library exports, not ${value}.`,
  "bot-unknown": ({ name, known }: { name: string; known: string }): string =>
    `There is no bot ${name} in this game. Choose from: ${known}.`,
  "bot-view-invalid": ({ value }: { value: string }): string =>
    `A bot takes a view of its own game, from match.view(), not ${value}.`,
  "view-invalid": ({ game, value }: { game: string; value: string }): string =>
    `Pass a view of ${game}, from match.view(), not ${value}.`,
  "view-damaged": ({ field }: { field: string }): string =>
    `No match of this game gives this view: its field ${field} is missing or wrong.`,
  "state-invalid": (): string =>
    "This takes a state, from the game's start or play. To try moves from a view, use imagine(game, view).",
  "match-imagined": (): string =>
    "An imagined match cannot be saved: it has no moves from the start of the game.",
  "seed-invalid": ({ value }: { value: string }): string =>
    `A seed is a whole number from 0 to 4294967295, not ${value}.`,

  "setup-invalid": ({ value }: { value: string }): string =>
    `A setup is an object of options, not ${value}.`,
  "setup-unknown-key": ({ key, known }: { key: string; known: string }): string =>
    `The setup has no option ${key}. Its options are: ${known}.`,
  "setup-bad-value": (details: { key: string; value: string; allowed: string }): string =>
    `The option ${details.key} cannot be ${details.value}. It takes: ${details.allowed}.`,

  "move-not-text": ({ value }: { value: string }): string => `A move is text, not ${value}.`,
  "move-unreadable": ({ text, example }: { text: string; example: string }): string =>
    `${text} is not a move. A move looks like ${example}.`,
  "move-off-board": ({ cell }: { cell: string }): string => `${cell} is not on the board.`,
  "seat-invalid": ({ value }: { value: string }): string => `This match has no seat ${value}.`,
  "not-your-turn": ({ seat }: { seat: number }): string => `It is not seat ${seat}'s turn.`,
  "match-over": (): string => "The match is over.",
  "match-too-long": ({ limit }: { limit: number }): string =>
    `A match holds at most ${limit} moves.`,
  "nothing-to-undo": (): string => "There is no move to undo.",
  "position-invalid": ({ value, length }: { value: string; length: number }): string =>
    `The match has positions 0 to ${length}, not ${value}.`,

  "recording-too-large": ({ mebibytes }: { mebibytes: number }): string =>
    `A recording is at most ${mebibytes} MiB.`,
  "recording-too-complex": ({ depth, values }: { depth: number; values: number }): string =>
    `A recording holds at most ${values} values, nested at most ${depth} deep.`,
  "meta-invalid": (): string =>
    "match.meta must be an object that JSON can hold: not null, with no BigInt and no cycle.",
  "recording-not-text": ({ value }: { value: string }): string =>
    `A recording is text, as from match.save() or a file read as "utf8", not ${value}.`,
  "recording-unreadable": (): string => "This is not a Recreio recording, or it was cut short.",
  "recording-damaged": ({ field }: { field: string }): string =>
    `The recording is damaged: its field ${field} is missing or wrong.`,
  "recording-newer": (): string =>
    "The recording comes from a newer version of Recreio. Update to open it.",
  "recording-other-game": ({ found, expected }: { found: string; expected: string }): string =>
    `The recording is of ${found}, not of ${expected}.`,
  "recording-bad-move": ({ number, text }: { number: number; text: string }): string =>
    `Move ${number} of the recording, ${text}, cannot be played.`,
};

export const coreError = errorMaker(coreSentences);
