/** Where other devices can reach a server, and how a terminal shows that. */
import { type NetworkInterfaceInfo, networkInterfaces } from "node:os";
import { renderUnicodeCompact } from "uqr";
import { cliMessages } from "../messages/cli.ts";
import { urlOf } from "../server/server.ts";
import { language } from "./terminal.ts";

const EVERY_ADDRESS = ["0.0.0.0", "::"];
const LOOPBACK = /^(localhost|127\..*|::1)$/i;
/** The networks of containers, virtual machines and VPNs, which a classroom's phones are not on. */
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|vethernet|tun|utun|tailscale|wg|bridge)/i;
/** Given by a device to itself when it finds no network. */
const SELF_ASSIGNED = /^169\.254\./;

type Interfaces = NodeJS.Dict<NetworkInterfaceInfo[]>;

/** What the server says once it listens. */
export function greeting(
  host: string,
  port: number,
  interfaces: Interfaces = networkInterfaces(),
  hasRooms = true,
): string {
  const text = cliMessages[language];
  const lines = [text.serving(urlOf(EVERY_ADDRESS.includes(host) ? "127.0.0.1" : host, port))];
  const lanUrls = lanHosts(host, interfaces).map((address) => urlOf(address, port));

  if (lanUrls.length > 0) {
    const coloured = process.stdout.isTTY && process.stdout.hasColors();
    const invitation = hasRooms ? text.onTheNetwork : text.onOtherDevices;
    lines.push(invitation(lanUrls.join("  ")), "", qrCode(lanUrls[0], coloured), "");
  } else {
    lines.push(EVERY_ADDRESS.includes(host) ? text.noNetwork : text.howToShare);
  }
  return [...lines, text.howToStop].join("\n");
}

/** The addresses at which a server listening on `host` is open to others, the likeliest first. */
export function lanHosts(host: string, interfaces: Interfaces): string[] {
  if (!EVERY_ADDRESS.includes(host)) return LOOPBACK.test(host) ? [] : [host];

  return Object.entries(interfaces)
    .sort(([one], [other]) => Number(VIRTUAL.test(one)) - Number(VIRTUAL.test(other)))
    .flatMap(([, addresses = []]) => addresses)
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address)
    .filter((address) => !SELF_ASSIGNED.test(address));
}

/** The light squares are the ones drawn, so without colour it suits a dark terminal. */
export function qrCode(text: string, coloured: boolean): string {
  const code = renderUnicodeCompact(text, { border: 2 });
  const whiteOnBlack = (line: string): string => `\x1b[97;40m${line}\x1b[0m`;
  return coloured ? code.split("\n").map(whiteOnBlack).join("\n") : code;
}
