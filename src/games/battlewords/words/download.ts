import { takeEarlyResponse } from "#web/arrival/head-start.ts";

/** The text of one of the site's files. Rejects unless it all arrives. */
export async function download(url: string): Promise<string> {
  const response = await (takeEarlyResponse(url) ?? fetch(url));
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  // A Wi-Fi sign-in page, or a server that answers every path with the site's page, also gives 200.
  if (response.headers.get("Content-Type")?.includes("html")) {
    throw new Error(`${url} answered with a web page`);
  }
  return response.text();
}
