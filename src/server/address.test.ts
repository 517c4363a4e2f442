import { expect, test } from "vitest";
import { addressOf } from "./address.ts";

const direct = (address) => addressOf({ address, headers: {} }, false);
const forwarded = (header, trustProxy = true) =>
  addressOf({ address: "127.0.0.1", headers: { "x-forwarded-for": header } }, trustProxy);

test("an IPv4 address is itself, also in IPv6's clothes", () => {
  expect(direct("192.0.2.7")).toBe("192.0.2.7");
  expect(direct("::ffff:192.0.2.7")).toBe("192.0.2.7");
  expect(direct(undefined)).toBe("unknown");
});

test("an IPv6 address counts as its /64", () => {
  expect(direct("2001:db8:0:1::1")).toBe(direct("2001:DB8:0:1:a:b:c:d"));
  expect(direct("2001:db8:0:1::1")).not.toBe(direct("2001:db8:0:2::1"));
  expect(direct("fe80::1%eth0")).toBe(direct("fe80::2"));
});

test.each([
  ["192.0.2.7", "192.0.2.7"],
  ["198.51.100.1, 192.0.2.7 ", "192.0.2.7"],
  ["192.0.2.7:51234", "192.0.2.7"],
  ["[2001:db8::1]:51234", direct("2001:db8::1")],
  ["2001:db8::1", direct("2001:db8::1")],
  ["192.0.2.7, unknown", "127.0.0.1"],
  ["", "127.0.0.1"],
  [undefined, "127.0.0.1"],
])("a trusted proxy's %j is %s", (header, address) => {
  expect(forwarded(header)).toBe(address);
  expect(forwarded(header, false)).toBe("127.0.0.1");
});
