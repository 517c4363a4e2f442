import { stripVTControlCharacters } from "node:util";
import { encode } from "uqr";
import { expect, test } from "vitest";
import { greeting, lanHosts, qrCode } from "./network.ts";

const v4 = (address, internal = false) => ({ address, family: "IPv4", internal });
const lo = [v4("127.0.0.1", true)];
const interfaces = {
  lo,
  docker0: [v4("172.17.0.1")],
  eth0: [v4("169.254.3.4")],
  wlan0: [{ address: "fe80::1", family: "IPv6", internal: false }, v4("192.168.0.12")],
};

test.each(["0.0.0.0", "::"])("on %s, the real network comes first", (host) => {
  expect(lanHosts(host, interfaces)).toEqual(["192.168.0.12", "172.17.0.1"]);
  expect(lanHosts(host, { lo })).toEqual([]);
});

test("one address is offered as it is, unless it is loopback", () => {
  expect(lanHosts("192.168.0.12", interfaces)).toEqual(["192.168.0.12"]);
  for (const host of ["127.0.0.1", "localhost", "::1"]) {
    expect(lanHosts(host, interfaces)).toEqual([]);
  }
});

test("the QR code draws the light squares, and colour changes none of them", () => {
  const url = "http://192.168.0.12:4180/";
  const plain = qrCode(url, false);
  const darkSquares = plain
    .split("\n")
    .flatMap((line) => ["█▀", "█▄"].map((lit) => [...line].map((sign) => !lit.includes(sign))));
  const { data, size } = encode(url, { border: 2 });
  expect(darkSquares.slice(0, size)).toEqual(data);

  expect(qrCode(url, true)).not.toBe(plain);
  expect(stripVTControlCharacters(qrCode(url, true))).toBe(plain);
});

test("a server that is open to the network shows its address there, with a QR code of it", () => {
  const open = stripVTControlCharacters(greeting("0.0.0.0", 4180, interfaces));
  expect(open).toContain("http://127.0.0.1:4180/");
  expect(open).toContain("http://192.168.0.12:4180/");
  expect(open).toContain(qrCode("http://192.168.0.12:4180/", false));

  expect(greeting("127.0.0.1", 4180, interfaces)).toMatch(/--host 0\.0\.0\.0[^█]*$/);
});
