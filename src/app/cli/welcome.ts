import { isIPv6 } from "node:net";
import type { NetworkInterfaceInfo } from "node:os";
import { renderUnicodeCompact } from "uqr";
import { EVERY_ADDRESS, type Flags } from "./command.ts";

type Network = Pick<NetworkInterfaceInfo, "address" | "family" | "internal">;

/** What the terminal shows once the server is up. */
export function makeWelcome(
  { host, port, data, databaseUrl, game }: Flags,
  networks: readonly Network[],
): string {
  const url = (name: string): string => `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
  const everywhere = host === EVERY_ADDRESS || host === "::";
  const loopback = host === "localhost" || host === "::1" || host.startsWith("127.");
  const here = everywhere || host === "127.0.0.1" ? "localhost" : host;
  const lines = [
    `${game?.title ?? "Rumpus"} is ready at ${url(here)}`,
    `Games are kept in ${databaseUrl ? "PostgreSQL" : data}`,
  ];

  const shared = (everywhere ? homeAddresses(networks) : [host]).map(url);
  if (loopback) {
    lines.push("To let phones on your network join, start it with --host.");
  } else if (shared[0] === undefined) {
    lines.push("This computer is on no network, so no other device can join yet.");
  } else {
    lines.push(`On your network: ${shared.join(" or ")}`, "");
    lines.push(renderUnicodeCompact(shared[0], { border: 2 }));
  }
  return lines.join("\n");
}

/**
 * Lists 192.168 addresses first, since home routers nearly always use them. The rest are often VPNs
 * and containers.
 */
function homeAddresses(networks: readonly Network[]): string[] {
  const likely = (address: string): number => Number(address.startsWith("192.168."));
  return networks
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => address)
    .toSorted((a, b) => likely(b) - likely(a));
}
