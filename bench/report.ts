export interface Report {
  /** For people: each measure beside its target. */
  readonly rows: Record<string, { readonly measured: string; readonly target: string }>;
  /** For programs. */
  readonly figures: object;
}
