// Settings as the page's inline script sees them, with no schema and no library.

export function keyOfSetting(name: string): string {
  return `rumpus:${name}`;
}

/** A setting's value as it was stored, in any version and unchecked. It is good only for a hint. */
export function peekSetting(name: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(keyOfSetting(name)) ?? "{}").value;
  } catch {
    return undefined;
  }
}
