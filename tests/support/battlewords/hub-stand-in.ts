import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { Hono } from "hono";
import { onTestFinished } from "vitest";

export const TOKEN = "hf_standInToken123";
export const REPO = "Family/Store";

/** The real tree has 1,000 entries a page. Few enough here that every listing is paged. */
const pageSizeFor = (entries) => (entries.length > 1000 ? entries.length / 2 : 5);

const MOST_IN_FOLDER = 10_000;

const sha1 = (...parts) =>
  parts.reduce((hash, part) => hash.update(part), createHash("sha1")).digest("hex");

const refusal = (status, error, code = undefined) =>
  Response.json({ error }, { status, headers: code ? { "X-Error-Code": code } : {} });

/** The files under a folder, by path. */
export function filesIn(folder) {
  const found = readdirSync(folder, { recursive: true, withFileTypes: true });
  const paths = found.filter((each) => each.isFile()).map((f) => join(f.parentPath, f.name));
  return Object.fromEntries(
    paths.map((path) => [relative(folder, path).replaceAll(sep, "/"), readFileSync(path)]),
  );
}

/**
 * A mock Hub with one dataset, which stops when the test ends. It has the routes that list, read
 * and commit small files, and those for branches and history. Set `hub.intercept` to answer any
 * request in its place.
 */
export function standInHub(files = {}, { isPrivate = true } = {}) {
  /** Each branch's commits, the oldest first. */
  const branches = new Map([["main", []]]);
  const filesOn = (branch = "main") => branches.get(branch).at(-1)?.files;
  let made = 0;
  const hub = {
    isPrivate,
    branches,
    /** Each as `METHOD /path`. */
    requests: [],
    /** The paths that each commit through the API wrote. */
    commits: [],
    intercept: undefined,
    url: "",
    get env() {
      return { HF_ENDPOINT: hub.url, HF_TOKEN: TOKEN, HF_REPO_ID: REPO };
    },
    paths: (branch) => [...filesOn(branch).keys()].sort(),
    text: (path, branch) => filesOn(branch).get(path)?.toString(),
    json: (path, branch) => JSON.parse(hub.text(path, branch)),
    everything: () => Object.fromEntries(hub.paths().map((path) => [path, hub.text(path)])),
    /** Every path and text in any commit of any branch: what a stranger finds in a public dataset. */
    everythingEver: () =>
      [
        ...new Set([...branches.values()].flat().flatMap((commit) => [...commit.files].flat())),
      ].join("\n"),
    titles: (branch = "main") => branches.get(branch).map(({ title }) => title),
    /** Commits as someone else would: text, bytes or JSON by path, and `null` to delete. */
    put(changes, { title = "Edit by hand", branch = "main" } = {}) {
      const files = changed(filesOn(branch), changes);
      branches.get(branch).push({ sha: sha1(`commit ${made++}`), title, files });
    },
    /** Answers the requests that match with this status, or never. */
    fail(pattern, status, headers = {}) {
      hub.intercept = (line) => {
        if (!pattern.test(line)) return undefined;
        if (status === "hang") return new Promise(() => {});
        return new Response("Something went wrong", { status, headers });
      };
    },
    stopIntercepting() {
      hub.intercept = undefined;
    },
  };
  hub.put(
    { ".gitattributes": "*.bin filter=lfs diff=lfs merge=lfs -text\n", ...files },
    { title: "initial commit" },
  );

  const routes = makeRoutes(hub);
  const server = Bun.serve({
    hostname: "127.0.0.1",
    port: 0,
    async fetch(request) {
      const line = `${request.method} ${new URL(request.url).pathname}`;
      hub.requests.push(line);
      const answer = () => routes.fetch(request);
      return (await hub.intercept?.(line, answer)) ?? answer();
    },
  });
  hub.url = `http://127.0.0.1:${server.port}`;
  onTestFinished(() => void server.stop(true));
  return hub;
}

function changed(files, changes) {
  const next = new Map(files);
  for (const [path, content] of Object.entries(changes)) {
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    if (content === null) next.delete(path);
    else next.set(path, Buffer.from(isRaw ? content : JSON.stringify(content)));
  }
  return next;
}

function makeRoutes(hub) {
  const { branches } = hub;
  const routes = new Hono();
  /** A branch's commits, or a commit and those before it. One that a squash dropped is not found. */
  const historyOf = (revision) => {
    if (branches.has(revision)) return branches.get(revision);
    const isIt = ({ sha }) => sha === revision;
    const commits = [...branches.values()].find((each) => each.some(isIt));
    return commits?.slice(0, commits.findIndex(isIt) + 1);
  };
  const api = (name) => `/api/datasets/:owner/:name/${name}/:revision`;
  const on = (method, path, answer, revisionOf = (request) => request.param("revision")) =>
    routes.on(method, path, async ({ req }) => {
      if (req.header("Authorization") !== `Bearer ${TOKEN}`) {
        return refusal(401, "Invalid credentials in Authorization header");
      }
      const { owner, name } = req.param();
      if (`${owner}/${name}` !== REPO) return refusal(404, "Repository not found", "RepoNotFound");
      const history = historyOf(await revisionOf(req));
      return history
        ? answer(req, history.at(-1), history)
        : refusal(404, "Invalid rev id", "RevisionNotFound");
    });

  on("GET", api("revision"), (_, { sha }) =>
    Response.json({ id: REPO, private: hub.isPrivate, sha }),
  );

  on("GET", api("tree"), (request, { files }) => {
    const isListed = ({ path }) => request.query("recursive") === "true" || !path.includes("/");
    const entries = treeOf(files).filter(isListed);
    const from = Number(request.query("cursor") ?? 0);
    const next = new URL(request.url);
    const to = from + Math.ceil(pageSizeFor(entries));
    next.searchParams.set("cursor", String(to));
    const headers = to < entries.length ? { Link: `<${next}>; rel="next"` } : {};
    return Response.json(entries.slice(from, to), { headers });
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

  on("POST", api("commit"), async (request, _, history) => {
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
    const { files } = history.at(-1);
    const missing = changes.find(([path, content]) => content === null && !files.has(path));
    if (missing) return refusal(404, "A file with this name doesn't exist", "EntryNotFound");
    const crowded = crowdedFolder(changed(files, Object.fromEntries(changes)));
    if (crowded !== undefined) {
      return refusal(
        400,
        `Your push was rejected because it contains too many files per directory: /${crowded}/`,
      );
    }
    hub.put(Object.fromEntries(changes), { title: summary, branch: request.param("revision") });
    hub.commits.push(changes.map(([path]) => path).sort());
    const { sha } = history.at(-1);
    return Response.json({
      commitOid: sha,
      commitUrl: `${hub.url}/datasets/${REPO}/commit/${sha}`,
    });
  });

  on("GET", api("commits"), (request, _, history) => {
    const [page, size] = [Number(request.query("p") ?? 0), Number(request.query("limit"))];
    const next = new URL(request.url);
    next.searchParams.set("p", String(page + 1));
    const headers = (page + 1) * size < history.length ? { Link: `<${next}>; rel="next"` } : {};
    const commits = history.toReversed().slice(page * size, (page + 1) * size);
    const listed = commits.map(({ sha, title }) => ({ id: sha, title, authors: [] }));
    return Response.json(listed, { headers });
  });

  on("POST", api("super-squash"), async (request, _, history) => {
    hub.put({}, { title: (await request.json()).message, branch: request.param("revision") });
    history.splice(0, history.length - 1);
    return Response.json({ commitId: history[0].sha });
  });

  const startingPoint = async (request) => (await request.json()).startingPoint;
  const addBranch = (request, _, history) => {
    if (branches.has(request.param("revision"))) return refusal(409, "Reference already exists");
    branches.set(request.param("revision"), [...history]);
    return new Response();
  };
  on("POST", api("branch"), addBranch, startingPoint);

  on("DELETE", api("branch"), (request) => {
    branches.delete(request.param("revision"));
    return new Response();
  });
  return routes;
}

function crowdedFolder(files) {
  const folders = Map.groupBy(treeOf(files), ({ path }) => path.replace(/\/?[^/]*$/, ""));
  return [...folders].find(([, entries]) => entries.length > MOST_IN_FOLDER)?.[0];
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
