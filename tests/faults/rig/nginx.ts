import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "#tests/support/rumpus-process.ts";
import { freePort } from "../../../tools/free-port.ts";
import { untilPasses } from "./until.ts";

const SCRATCH_PATHS = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];

/** An nginx of the test's own in front of a server. It closes a socket that is quiet for `idle`. */
export async function startNginx(server, idle) {
  const folder = scratchFolder();
  const port = freePort();
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off;
     master_process off;
     pid pid;
     events {}
     http {
       access_log off;
       ${SCRATCH_PATHS.map((name) => `${name}_temp_path ${name};`).join(" ")}
       server {
         listen 127.0.0.1:${port};
         location / {
           proxy_pass ${server.url};
           proxy_http_version 1.1;
           proxy_set_header Host $http_host;
           proxy_set_header Upgrade $http_upgrade;
           proxy_set_header Connection upgrade;
           proxy_read_timeout ${idle};
         }
       }
     }`,
  );
  const nginx = spawn("nginx", ["-p", folder, "-c", "nginx.conf", "-e", "log"], {
    // Debian keeps it off an ordinary user's PATH.
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: "inherit",
  });
  const exited = once(nginx, "exit");
  const url = `http://127.0.0.1:${port}`;
  await untilPasses(() => fetch(`${url}/healthz`));
  return {
    url,
    async [Symbol.asyncDispose]() {
      nginx.kill();
      await exited;
      rmSync(folder, { recursive: true });
    },
  };
}
