import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { Hono } from "hono";
import { onTestFinished } from "vitest";

export const TOKEN = "hf_standInToken123";
export const REPO = "Family/Store";

/** The real tree has 1,000 entries a page. Few enough here that every listing is paged. */
const TREE_PAGE = 5;

const sha1 = (...parts) =>
  parts.reduce((hash, part) => hash.update(part), createHash("sha1")).digest("hex");

const refusal = (status, error, code = undefined) =>
  Response.json({ error }, { status, headers: code ? { "X-Error-Code": code } : {} });

/** The files under a folder, by path. */
export function filesIn(folder) {
  const found = readdirSync(folder, { recursive: true, withFileTypes: true });
  const paths = found.filter((each) => each.isFile()).map((f) => join(f.parentPath, f.name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path)]));
}

/**
 * A Hub with one private dataset, until the test ends. It has the routes that `@huggingface/hub`
 * calls to list, read and commit small files. `hub.meddle` may answer any request in its place.
 */
export function standInHub(files = {}) {
  const history = [];
  const hub = {
    /** Each as `METHOD /path`. */
    requests: [],
    /** The paths that each commit through the API wrote. */
    commits: [],
    meddle: undefined,
    url: "",
    get env() {
      return { HF_ENDPOINT: hub.url, HF_TOKEN: TOKEN, HF_REPO_ID: REPO };
    },
    paths: () => [...history.at(-1).files.keys()].sort(),
    text: (path) => history.at(-1).files.get(path)?.toString(),
    json: (path) => JSON.parse(hub.text(path)),
    everything: () => Object.fromEntries(hub.paths().map((path) => [path, hub.text(path)])),
    /** Commits as someone else would: text, bytes or JSON by path, and `null` to delete. */
    put(changes) {
      const next = new Map(history.at(-1)?.files);
      for (const [path, content] of Object.entries(changes)) {
        const isRaw = typeof content === "string" || content instanceof Uint8Array;
        if (content === null) next.delete(path);
        else next.set(path, Buffer.from(isRaw ? content : JSON.stringify(content)));
      }
      history.push({ sha: sha1(`commit ${history.length}`), files: next });
    },
    /** Answers the requests that match with this status, or never. */
    fail(pattern, status, headers = {}) {
      hub.meddle = (line) => {
        if (!pattern.test(line)) return undefined;
        if (status === "hang") return new Promise(() => {});
        return new Response("Something went wrong", { status, headers });
      };
    },
    mend() {
      hub.meddle = undefined;
    },
  };
  hub.put({ ".gitattributes": "*.bin filter=lfs diff=lfs merge=lfs -text\n", ...files });

  const routes = makeRoutes(hub, history);
  const server = Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    async fetch(request) {
      const line = `${request.method} ${new URL(request.url).pathname}`;
      hub.requests.push(line);
      const answer = () => routes.fetch(request);
      return (await hub.meddle?.(line, answer)) ?? answer();
    },
  });
  hub.url = `http://127.0.0.1:${server.port}`;
  onTestFinished(() => void server.stop(true));
  return hub;
}

function makeRoutes(hub, history) {
  const routes = new Hono();
  const api = (name) => `/api/datasets/:owner/:name/${name}/:revision`;
  const on = (method, path, answer) =>
    routes.on(method, path, ({ req }) => {
      if (req.header("Authorization") !== `Bearer ${TOKEN}`) {
        return refusal(401, "Invalid credentials in Authorization header");
      }
      const { owner, name, revision } = req.param();
      if (`${owner}/${name}` !== REPO) return refusal(404, "Repository not found", "RepoNotFound");
      const at = revision === "main" ? history.at(-1) : history.find(({ sha }) => sha === revision);
      return at ? answer(req, at) : refusal(404, "Invalid rev id", "RevisionNotFound");
    });

  on("GET", api("revision"), (_, { sha }) => Response.json({ id: REPO, private: true, sha }));

  on("GET", api("tree"), (request, { files }) => {
    const isListed = ({ path }) => request.query("recursive") === "true" || !path.includes("/");
    const entries = treeOf(files).filter(isListed);
    const from = Number(request.query("cursor") ?? 0);
    const next = new URL(request.url);
    next.searchParams.set("cursor", String(from + TREE_PAGE));
    const headers = from + TREE_PAGE < entries.length ? { Link: `<${next}>; rel="next"` } : {};
    return Response.json(entries.slice(from, from + TREE_PAGE), { headers });
  });

  on("POST", api("paths-info"), async (request, { files }) => {
    const { paths } = await request.json();
    return Response.json(treeOf(files).filter(({ path }) => paths.includes(path)));
  });

  on("GET", "/datasets/:owner/:name/resolve/:revision/:path{.+}", (request, { sha, files }) => {
    const bytes = files.get(request.param("path"));
    if (!bytes) return refusal(404, "Entry not found", "EntryNotFound");
    const headers = { ETag: `"${oidOf(bytes)}"`, "X-Repo-Commit": sha };
    if (request.header("Range") !== "bytes=0-0") return new Response(bytes, { headers });
    const range = { ...headers, "Content-Range": `bytes 0-0/${bytes.length}` };
    return new Response(bytes.subarray(0, 1), { status: 206, headers: range });
  });

  on("POST", api("preupload"), async (request) => {
    const { files } = await request.json();
    return Response.json({ files: files.map(({ path }) => ({ path, uploadMode: "regular" })) });
  });

  on("POST", api("commit"), async (request) => {
    const [header, ...lines] = (await request.text()).split("\n").map((line) => JSON.parse(line));
    const { summary, parentCommit } = header.value;
    if (!summary) return refusal(400, "A commit needs a summary");
    if (parentCommit && parentCommit !== history.at(-1).sha) {
      return refusal(412, "A commit has happened since. Please refresh and try again.");
    }
    const changes = lines.map(({ key, value }) => [
      value.path,
      key === "deletedFile" ? null : Buffer.from(value.content, value.encoding),
    ]);
    hub.put(Object.fromEntries(changes));
    hub.commits.push(changes.map(([path]) => path).sort());
    const { sha } = history.at(-1);
    return Response.json({
      commitOid: sha,
      commitUrl: `${hub.url}/datasets/${REPO}/commit/${sha}`,
    });
  });
  return routes;
}

function oidOf(bytes) {
  return sha1(`blob ${bytes.length}\0`, bytes);
}

function treeOf(files) {
  const entries = new Map();
  for (const [path, bytes] of files) {
    for (const { index } of path.matchAll(/\//g)) {
      const folder = path.slice(0, index);
      entries.set(folder, { type: "directory", oid: sha1(folder), size: 0, path: folder });
    }
    entries.set(path, { type: "file", oid: oidOf(bytes), size: bytes.length, path });
  }
  return [...entries.values()];
}
