import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A TCP proxy to one of the test's own servers, which can go wrong in the ways that networks do. */
export async function startProxy(url) {
  const links = new Set();
  const listener = createServer((near) => {
    const far = connect(Number(new URL(proxy.target).port), "127.0.0.1");
    const link = { near, far, isDead: false };
    links.add(link);
    near.on("data", (chunk) => link.isDead || far.write(chunk));
    far.on("data", (chunk) => {
      if (link.isDead) return;
      if (!proxy.losesAnswer(chunk)) return near.write(chunk);
      proxy.lost++;
      cut(link);
    });
    for (const [end, other] of [
      [near, far],
      [far, near],
    ]) {
      end.setNoDelay().on("error", () => {});
      end.on("close", () => link.isDead || other.end());
    }
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");

  function cut(link) {
    links.delete(link);
    link.near.destroy();
    link.far.destroy();
  }

  const proxy = {
    url: Object.assign(new URL(url), { port: listener.address().port }).href.replace(/\/$/, ""),
    /** Where new connections go. */
    target: url,
    /** Decides whether to drop a chunk from the server, and cut its connection. */
    losesAnswer: (_chunk) => false,
    lost: 0,
    /**
     * Silently stops forwarding on the open connections, without closing them. New connections
     * work.
     */
    goDead() {
      for (const link of links) link.isDead = true;
    },
    /** Leaves all that the server sends unread. */
    stopReading() {
      for (const { far } of links) far.pause();
    },
    [Symbol.dispose]() {
      listener.close();
      for (const link of links) cut(link);
    },
  };
  return proxy;
}
