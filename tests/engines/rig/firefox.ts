import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { freePort } from "../../../tools/free-port.ts";
import { connectOnceOpen, startProgram } from "./program.ts";

/** Debian has no geckodriver, so this speaks Marionette, which has WebDriver's commands. */
const COMMANDS = {
  open: "Navigate",
  reload: "Refresh",
  run: "ExecuteScript",
  enterFrame: "SwitchToFrame",
  act: "PerformActions",
  click: "ElementClick",
  resize: "SetWindowRect",
  photograph: "TakeScreenshot",
};

export async function startFirefox(home, proxyPort, onStarted) {
  const port = freePort();
  const preferences = {
    "marionette.port": port,
    "network.proxy.type": 1,
    "network.proxy.http": "127.0.0.1",
    "network.proxy.http_port": proxyPort,
    "network.proxy.ssl": "127.0.0.1",
    "network.proxy.ssl_port": proxyPort,
    // What Firefox would ask its makers must not go round a proxy that refuses it.
    "network.proxy.allow_bypass": false,
    "network.proxy.failover_direct": false,
    "network.dns.disabled": true,
    "network.connectivity-service.enabled": false,
    "network.trr.mode": 5,
  };
  const lines = Object.entries(preferences).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`,
  );
  writeFileSync(join(home, "user.js"), lines.join("\n"));
  const command = ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", home];
  onStarted(startProgram(command, home));

  const ask = speakMarionette(await connectOnceOpen(port));
  await ask("NewSession", { timeouts: { script: 400_000 } });
  return (name, data) => ask(COMMANDS[name], { full: false, ...data });
}

/** Each message is its length in bytes, a colon, and JSON. */
function speakMarionette(socket) {
  const asked = [];
  let unread = Buffer.alloc(0);

  socket.on("data", (chunk) => {
    unread = Buffer.concat([unread, chunk]);
    for (let colon = unread.indexOf(":"); colon > 0; colon = unread.indexOf(":")) {
      const end = colon + 1 + Number(unread.toString("ascii", 0, colon));
      if (unread.length < end) return;
      const { 1: id, 2: error, 3: result } = JSON.parse(unread.toString("utf8", colon + 1, end));
      unread = unread.subarray(end);
      // Firefox's greeting answers nothing.
      if (error) asked[id].reject(new Error(`${error.error}: ${error.message}`));
      else asked[id]?.resolve(result?.value);
    }
  });
  socket.on("error", (error) => asked.at(-1)?.reject(error));
  socket.on("close", () => asked.at(-1)?.reject(new Error("Firefox has gone")));

  return (command, data) => {
    const json = JSON.stringify([0, asked.length, `WebDriver:${command}`, data]);
    asked.push(Promise.withResolvers());
    socket.write(`${Buffer.byteLength(json)}:${json}`);
    return asked.at(-1).promise;
  };
}
