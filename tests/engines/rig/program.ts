import { spawn } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { vi } from "vitest";

/** Starts a program with `home` for its files, and gives the way to end it and all that it starts. */
export function startProgram([name, ...words], home, settings = {}) {
  const env = {
    PATH: process.env.PATH,
    HOME: home,
    TMPDIR: home,
    LANG: "en_US.UTF-8",
    ...settings,
  };
  const program = spawn(name, words, { env, detached: true, stdio: "ignore" });
  return async () => {
    if (program.exitCode !== null || program.signalCode !== null) return;
    process.kill(-program.pid, "SIGTERM");
    await once(program, "exit");
  };
}

export function connectOnceOpen(port) {
  const attempt = async () => {
    const socket = connect(port, "127.0.0.1");
    await once(socket, "connect");
    return socket;
  };
  return vi.waitFor(attempt, { timeout: 100_000, interval: 100 });
}
