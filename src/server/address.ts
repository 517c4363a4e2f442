/** The address of a client, as the limits by address count it. */
import type { IncomingHttpHeaders } from "node:http";
import ipaddr from "ipaddr.js";

/** One IPv6 network has a whole /64, which is this many of an address's eight groups. */
const NETWORK_GROUPS = 4;
/** Some proxies write `192.0.2.7:51234` or `[2001:db8::1]:51234`. */
const WITH_PORT = /^(?:([\d.]+)|\[(.+)\])(?::\d+)?$/;

export interface Origin {
  readonly address: string;
  readonly headers: IncomingHttpHeaders;
}

export function addressOf({ address, headers }: Origin, trustProxy: boolean): string {
  // The proxy adds the last entry. Any before it are the client's own claim.
  const entry = String(headers["x-forwarded-for"]).split(",").at(-1)?.trim() ?? "";
  const forwarded = entry.replace(WITH_PORT, "$1$2");
  const text = trustProxy && ipaddr.isValid(forwarded) ? forwarded : address;
  if (!ipaddr.isValid(text)) return "unknown";

  const parsed = ipaddr.process(text);
  if (parsed instanceof ipaddr.IPv4) return parsed.toString();
  return parsed.parts.slice(0, NETWORK_GROUPS).join(":");
}
