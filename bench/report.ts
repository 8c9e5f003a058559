export interface Report {
  /** For people: each measure beside its target, if it has one. */
  readonly rows: Record<string, { readonly measured: string; readonly target?: string }>;
  /** For programs. */
  readonly figures: object;
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}
