import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect, createServer as createTcpServer } from "node:net";
import { text } from "node:stream/consumers";

export const HOME_NETWORK_NAME = "rumpus.test";

const WATCH = readFileSync(new URL("watch.js", import.meta.url));
const POLICY = "content-security-policy";

/**
 * A browser's whole network. It leads a home network's name to `server`, its own loopback address
 * to `staticSite`, and nothing anywhere else. Pages keep their policy, and report to `faults` what
 * they throw and what the policy blocks. `asked` lists the paths that they have fetched.
 */
export async function startProxy({ server, staticSite }) {
  const faults = [];
  const asked = [];
  /** The browser's end of each WebSocket. */
  const sockets = new Set();

  const pages = createServer(async (request, response) => {
    const { hostname, pathname, search } = new URL(request.url, `http://${request.headers.host}`);
    const upstream = { [HOME_NETWORK_NAME]: server, "127.0.0.1": staticSite }[hostname];
    if (!upstream) return response.writeHead(502).end();
    if (pathname === "/watch.js") {
      return response.writeHead(200, { "content-type": "text/javascript" }).end(WATCH);
    }
    try {
      const body = (await text(request)) || undefined;
      if (pathname !== "/fault") {
        asked.push(pathname);
        return await relay(
          `${new URL(upstream).origin}${pathname}${search}`,
          request,
          body,
          response,
        );
      }
      faults.push(body);
      return response.writeHead(204).end();
    } catch {
      // The browser left the page, or the server has stopped.
      return response.destroy();
    }
  });

  await once(pages.listen(0, "127.0.0.1"), "listening");

  // For a WebSocket, Firefox asks for a tunnel. WebKit asks for a ws: address, which Bun's HTTP
  // server cannot read.
  const door = createTcpServer((browser) => {
    browser.on("error", () => browser.destroy());
    browser.once("data", (first) => {
      const line = first.toString();
      if (line.startsWith(`CONNECT ${HOME_NETWORK_NAME}:80 `)) {
        sockets.add(browser);
        browser.write("HTTP/1.1 200 OK\r\n\r\n");
        join(browser, new URL(server).port);
      } else if (line.startsWith(`GET ws://${HOME_NETWORK_NAME}/`)) {
        sockets.add(browser);
        join(browser, new URL(server).port).write(line.replace(`ws://${HOME_NETWORK_NAME}`, ""));
      } else if (line.startsWith("CONNECT ")) browser.end("HTTP/1.1 403 Forbidden\r\n\r\n");
      else join(browser, pages.address().port).write(first);
    });
  });
  await once(door.listen(0, "127.0.0.1"), "listening");

  function stop() {
    door.close();
    pages.close().closeAllConnections();
  }

  /** Keeps what the open WebSockets send from the server, until the result is disposed of. */
  function holdSockets() {
    for (const socket of sockets) socket.pause();
    return {
      [Symbol.dispose]() {
        for (const socket of sockets) socket.resume();
      },
    };
  }
  return { port: door.address().port, faults, asked, holdSockets, stop };
}

function join(browser, port) {
  const line = connect(port, "127.0.0.1").on("error", () => browser.destroy());
  browser.pipe(line).pipe(browser);
  return line;
}

async function relay(url, { method, headers }, body, response) {
  const plain = { ...headers, "accept-encoding": "identity" };
  const answer = await fetch(url, { method, headers: plain, body, redirect: "manual" });
  const sent = Object.fromEntries(answer.headers);
  for (const name of ["content-length", "content-encoding", "transfer-encoding"]) delete sent[name];
  // A report, unlike an event in the page, also comes from workers and pictures.
  if (sent[POLICY]) sent[POLICY] += "; report-uri /fault";
  const content = sent["content-type"]?.startsWith("text/html")
    ? (await answer.text()).replace("<script", '<script src="/watch.js"></script><script')
    : await answer.bytes();
  response.writeHead(answer.status, sent).end(content);
}
