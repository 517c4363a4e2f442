import { expect, test } from "vitest";
import { codeIn } from "./codeIn.ts";

test.each([
  "BCD234",
  " bcd-234\n",
  "bcd 234",
  "BCD%20234",
  "BCD234).",
  "ＢＣＤ２３４",
  "Play with me: http://192.168.0.7:4180/games/#/room/BCD234/",
])("%j holds a code", (text) => {
  expect(codeIn(text)).toBe("BCD234");
});

test.each(["", "BCD23", "BCD2345", "BCD230", "ÇCD234", "http://host/#/snake"])(
  "%j holds none",
  (text) => {
    expect(codeIn(text)).toBeNull();
  },
);
