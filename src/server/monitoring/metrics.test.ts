import { expect, test } from "vitest";
import { seatTwoPlayers, serveHere } from "#tests/support/wire.ts";

test("metrics are off unless asked for", async () => {
  const { url, metricsPort } = await serveHere();
  expect([metricsPort, (await fetch(`${url}/metrics`)).status]).toEqual([undefined, 404]);
});

test("metrics count a game, on their own port only", async () => {
  const server = await serveHere({ metrics: { host: "127.0.0.1", port: 0 } });
  const players = await seatTwoPlayers(server);
  let moves = 0;
  for (; !players[(moves + 1) % 2].sees.table.outcome; moves++) {
    await expect.poll(() => players[moves % 2].sees.table.sequence, { interval: 1 }).toBe(moves);
    await players[moves % 2].guess(moves + 1);
  }
  expect((await fetch(`${server.url}/metrics`)).status).toBe(404);

  const response = await fetch(`http://127.0.0.1:${server.metricsPort}/metrics`);
  expect(response.headers.get("content-type")).toContain("version=0.0.4");
  expect((await response.text()).split("\n")).toEqual(
    expect.arrayContaining([
      `rumpus_moves_total{game="number-warmer"} ${moves}`,
      'rumpus_games_finished_total{game="number-warmer"} 1',
      'rumpus_http_responses_total{status="404"} 1',
      "rumpus_sockets 2",
      "rumpus_rooms 1",
      "rumpus_database_up 1",
      "rumpus_errors_total 0",
      expect.stringMatching(/^rumpus_commit_seconds_count\{result="saved"\} \d+$/),
      expect.stringMatching(/^process_resident_memory_bytes \d+$/),
    ]),
  );
});

test("a metrics port in use is named", async () => {
  const { port } = await serveHere();
  await expect(serveHere({ metrics: { host: "127.0.0.1", port } })).rejects.toThrow("METRICS_PORT");
});
