import type { EnvVars, Services } from "#server/served-game.ts";
import { StartError } from "#server/start-error.ts";

export interface HubConfig {
  /** The Hub's address, with no slash at its end. */
  readonly endpoint: string;
  /** The dataset, as `owner/name`. */
  readonly repo: string;
  readonly token: string;
}

const HUGGING_FACE = "https://huggingface.co";

/**
 * Returns `undefined` unless `HF_REPO_ID` is set, since a token alone may be meant for another
 * program. Errors never quote a value, in case a token was pasted into the wrong variable.
 */
export function readHubConfig({
  env,
  hasOwnSecret,
}: Pick<Services, "env" | "hasOwnSecret">): HubConfig | undefined {
  const named = env.HF_REPO_ID?.trim();
  if (!named) return undefined;
  const repo = parseRepo(named, "datasets");
  if (!repo) throw new StartError("HF_REPO_ID must name a dataset, as owner/name.");
  const token = env.HF_TOKEN?.trim() || env.HF_API_TOKEN?.trim();
  if (!token) throw new StartError("HF_REPO_ID needs HF_TOKEN, a token that may write to it.");
  if (!/^hf_[\w.-]+$/.test(token)) {
    throw new StartError("HF_TOKEN or HF_API_TOKEN must be an access token, which begins hf_.");
  }
  if (!hasOwnSecret) {
    throw new StartError(
      "HF_REPO_ID needs RUMPUS_SECRET, which seals the names and results. Set it to a long random text, and keep it.",
    );
  }
  const endpoint = (env.HF_ENDPOINT?.trim() || HUGGING_FACE).replace(/\/+$/, "");
  if (!/^https?:$/.test(URL.parse(endpoint)?.protocol ?? "")) {
    throw new StartError(`HF_ENDPOINT must be an address such as ${HUGGING_FACE}.`);
  }
  return { endpoint, repo, token };
}

/** Where the Space that `SPACE_NAME` names serves its pages. */
export function publicOrigin(env: EnvVars): string | undefined {
  const named = env.SPACE_NAME?.trim();
  if (!named) return undefined;
  const address = URL.parse(named);
  if (address?.hostname.endsWith(".hf.space")) return address.origin;
  const space = parseRepo(named, "spaces");
  if (!space) throw new StartError("SPACE_NAME must name a Space, as owner/name.");
  return `https://${space.toLowerCase().replace(/[^a-z0-9]+/g, "-")}.hf.space`;
}

/**
 * Accepts `owner/name`, `datasets/owner/name` or `spaces/owner/name`, or the URL of any of the
 * repository's pages.
 */
function parseRepo(typed: string, kind: "datasets" | "spaces"): string | undefined {
  const name = String.raw`\w[\w.-]*/\w[\w.-]*`;
  const bare = new RegExp(`^(?!datasets/|spaces/)(${name})/?$`);
  const page = new RegExp(`^(?:(?:https?://)?[^/]+/|/)?${kind}/(${name})(?:[/?#].*)?$`, "i");
  return (bare.exec(typed) ?? page.exec(typed))?.[1];
}
