import { BlockList, isIP } from "node:net";
import {
  convertIPv4BinaryToString,
  convertIPv4MappedIPv6ToIPv4,
  convertIPv6BinaryToString,
  convertIPv6ToBinary,
  isIPv4MappedIPv6,
} from "hono/utils/ipaddr";

/** Some proxies write a port after the address, and brackets around an IPv6 one. */
const WITH_PORT_OR_BRACKETS = /^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/;

/** The proxies whose X-Forwarded headers are trusted: how many there are, or their networks. */
export type Proxies = number | BlockList;

const LOOPBACK_RANGES = ["127.0.0.0/8", "::1/128"];
const PRIVATE_RANGES = [
  "10.0.0.0/8",
  "100.64.0.0/10",
  "172.16.0.0/12",
  "192.168.0.0/16",
  "fc00::/7",
];

export const THIS_MACHINE = makeNetwork(LOOPBACK_RANGES);
export const PRIVATE_NETWORKS = makeNetwork([...LOOPBACK_RANGES, ...PRIVATE_RANGES]);

function makeNetwork(ranges: readonly string[]): BlockList {
  const network = new BlockList();
  for (const range of ranges) {
    const [address = "", bits] = range.split("/");
    network.addSubnet(address, Number(bits), familyOf(address));
  }
  return network;
}

function familyOf(address: string): "ipv4" | "ipv6" {
  return isIP(address) === 6 ? "ipv6" : "ipv4";
}

/** Whether a peer is a proxy whose X-Forwarded headers are trusted. */
export function isTrusted(address: string, proxies: Proxies): boolean {
  if (typeof proxies === "number") return proxies > 0;
  return isIP(address) !== 0 && proxies.check(address, familyOf(address));
}

/**
 * The address that rate limits apply to. Each proxy appends its caller to X-Forwarded-For, so any
 * entry before those of the trusted proxies may have been forged by the client.
 */
export function clientAddress(headers: Headers, peer: string, proxies: Proxies): string {
  const forwarded = isTrusted(peer, proxies) ? headers.get("X-Forwarded-For") : null;
  const entries =
    forwarded?.split(",").map((entry) => entry.trim().replace(WITH_PORT_OR_BRACKETS, "$1$2")) ?? [];
  const client =
    typeof proxies === "number"
      ? entries.slice(-proxies)[0]
      : entries.findLast((entry) => !isTrusted(entry, proxies));
  return networkOf(client && isIP(client) ? client : peer);
}

/** An IPv6 address is reduced to its /64, because a device may use any address in that network. */
function networkOf(address: string): string {
  if (isIP(address) !== 6) return address;
  const bits = convertIPv6ToBinary(address.replace(/%.*/, ""));
  if (isIPv4MappedIPv6(bits)) return convertIPv4BinaryToString(convertIPv4MappedIPv6ToIPv4(bits));
  return `${convertIPv6BinaryToString((bits >> 64n) << 64n)}/64`;
}

/** Rewrites a proxied request's URL to the scheme and host that the browser asked for. */
export function withForwardedOrigin(request: Request): Request {
  const { protocol, host, pathname, search } = new URL(request.url);
  const forwardedScheme = firstHeaderValue(request.headers, "X-Forwarded-Proto");
  const scheme = /^https?$/i.test(forwardedScheme ?? "") ? `${forwardedScheme}:` : protocol;
  const site = URL.parse(
    `${scheme}//${firstHeaderValue(request.headers, "X-Forwarded-Host") ?? host}`,
  );
  return site ? new Request(site.origin + pathname + search, request) : request;
}

/**
 * Whether a socket is being opened by one of the site's pages, or by a program, which sends no
 * Origin. A page cannot set a socket's headers, so X-Forwarded-Host needs no trusted proxy here.
 */
export function isFromOwnPage(headers: Headers, allowed: readonly string[]): boolean {
  const origin = headers.get("Origin");
  if (origin === null || allowed.includes(origin)) return true;
  const page = URL.parse(origin);
  const asked = [headers.get("Host"), firstHeaderValue(headers, "X-Forwarded-Host")];
  // The port is compared only if the header has one, because nginx's usual `$host` leaves it out.
  return asked.some((host) => {
    const own = host && page && URL.parse(`${page.protocol}//${host}`);
    return own && (own.port ? own.host === page.host : own.hostname === page.hostname);
  });
}

function firstHeaderValue(headers: Headers, name: string): string | undefined {
  return headers.get(name)?.split(",")[0]?.trim();
}
