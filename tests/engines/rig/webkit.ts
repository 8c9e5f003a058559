import { freePort } from "../../../tools/free-port.ts";
import { connectOnceOpen, startProgram } from "./program.ts";

const COMMANDS = {
  open: () => "url",
  reload: () => "refresh",
  run: () => "execute/sync",
  enterFrame: () => "frame",
  act: () => "actions",
  click: ({ id }) => `element/${id}/click`,
  resize: () => "window/rect",
  photograph: () => "screenshot",
};

export async function startWebKit(home, proxyPort, onStarted) {
  const port = freePort();
  const command = ["xvfb-run", "--auto-servernum", "WebKitWebDriver", `--port=${port}`];
  const proxy = `http://127.0.0.1:${proxyPort}`;
  onStarted(
    startProgram(command, home, { http_proxy: proxy, https_proxy: proxy, no_proxy: "127.0.0.1" }),
  );
  (await connectOnceOpen(port)).destroy();

  async function ask(path, data) {
    const request = data && { method: "POST", body: JSON.stringify(data) };
    const answer = await fetch(`http://127.0.0.1:${port}/${path}`, request);
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }

  const alwaysMatch = { timeouts: { script: 400_000 } };
  const { sessionId } = await ask("session", { capabilities: { alwaysMatch } });
  return (name, data) => ask(`session/${sessionId}/${COMMANDS[name](data)}`, data);
}
