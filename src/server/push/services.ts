// A subscription's address comes from a client. Without this list, anyone could make the server
// post to any address that it can reach.

/** The hosts of each browser maker's push service. A leading dot stands for any subdomain. */
const HOSTS = {
  apple: [".push.apple.com"],
  // Chromium's builds other than stable Chrome may be given the second.
  google: ["fcm.googleapis.com", "jmt17.google.com"],
  microsoft: [".notify.windows.com"],
  mozilla: ["updates.push.services.mozilla.com"],
};

/** Names the push service that an address belongs to, if the server may send to it. */
export type FindService = (endpoint: string) => string | undefined;

/**
 * Only HTTPS on the default port passes, written plainly: the host comes straight after the scheme
 * and ends at a slash. That leaves no credentials, and nothing that two parsers could read apart.
 */
export const findKnownService: FindService = (endpoint) => {
  const host = /^https:\/\/([a-z\d-]+(?:\.[a-z\d-]+)+)\/[!-~]+$/.exec(endpoint)?.[1];
  if (!host || !URL.canParse(endpoint)) return undefined;
  const isHost = (known: string): boolean =>
    known.startsWith(".") ? host.endsWith(known) : host === known;
  return Object.entries(HOSTS).find(([, hosts]) => hosts.some(isHost))?.[0];
};
