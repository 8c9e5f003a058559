/** The blocks that Unicode sets aside for right-to-left scripts. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** What `<bdi>` does, for plain text: a right-to-left name cannot reorder the words around it. */
function isolate(text: string): string {
  return RIGHT_TO_LEFT.test(text) ? `\u2068${text}\u2069` : text;
}

/** A sentence's data, with each text isolated, those in lists too. */
export function isolateData(data: object = {}): Record<string, unknown> {
  return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, isolateAny(value)]));
}

function isolateAny(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(isolateAny);
  return typeof value === "string" ? isolate(value) : value;
}
