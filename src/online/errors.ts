import { errorMaker } from "../core/errors.ts";

/** What a server refuses with, besides the errors of the rules. */
export const onlineSentences = {
  "protocol-unsupported": ({ supported }: { supported: number }): string =>
    `This server speaks version ${supported} of the protocol. Update the older of the two.`,
  "message-unknown": ({ name }: { name: string }): string => `There is no message ${name}.`,
  "message-invalid": ({ field }: { field: string }): string =>
    `The message's field ${field} is missing or wrong.`,

  "room-unknown": (): string =>
    "There is no room with this code. Check it, or ask for a new link: an idle room lasts 7 days.",
  "room-full": (): string => "This room is full: both seats are taken.",
  "room-newer": (): string =>
    "This room uses a newer version of Recreio than this server has. The server needs an update.",
  "not-seated": (): string => "Join a room first.",
  "move-stale": (): string => "The game moved on before this move arrived.",
  "move-id-reused": (): string => "Another move already has this id.",
  "match-unfinished": (): string => "A rematch has to wait for the end of the match.",

  "class-unknown": (): string =>
    "There is no class with this code. Check it with the teacher: an idle class lasts 30 days.",
  "class-closed": (): string => "The teacher has closed this class, so it takes nothing more.",
  "class-full": ({ pupils }: { pupils: number }): string =>
    `This class is full: it has ${pupils} pupils.`,
  "class-other-game": (): string => "This bot is for another game than the class's.",
  "not-teacher": (): string => "Only the browser that opened this class can do that.",
  "not-joined": (): string => "Join the class first.",
  "pupil-unknown": (): string => "This class has no such pupil.",
  "too-large": ({ kibibytes }: { kibibytes: number }): string =>
    `This is too large to send: the limit is ${kibibytes} KiB.`,

  "too-many-messages": ({ seconds }: { seconds: number }): string =>
    `Too many messages. Try again in ${seconds} s.`,
  "too-many-rooms": ({ seconds }: { seconds: number }): string =>
    `This network has made too many rooms. Try again in ${seconds} s.`,
  "too-many-classes": ({ seconds }: { seconds: number }): string =>
    `This network has opened too many classes. Try again in ${seconds} s.`,
  "too-many-bytes": ({ seconds }: { seconds: number }): string =>
    `This network has sent too much code. Try again in ${seconds} s.`,
  "too-many-wrong-codes": ({ seconds }: { seconds: number }): string =>
    `This network has tried too many wrong codes. Try again in ${seconds} s.`,
  "too-many-connections": (): string =>
    "This network has too many connections to the server. Close some tabs.",

  "store-failed": (): string => "The server could not save or read the game. Try again.",
  "class-store-failed": (): string => "The server could not save or read the class. Try again.",
};

export const onlineError = errorMaker(onlineSentences);
