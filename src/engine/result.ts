/** Why something was not allowed. Screens turn it into a sentence that says what to do instead. */
export interface Refusal<Code extends string = string> {
  readonly code: Code;
  readonly data?: Readonly<Record<string, string | number>>;
}

export interface Accepted<Value> {
  readonly ok: true;
  readonly value: Value;
}

export interface Refused<Reason = Refusal> {
  readonly ok: false;
  readonly refusal: Reason;
}

export type Result<Value, Reason = Refusal> = Accepted<Value> | Refused<Reason>;

export function accept<Value>(value: Value): Accepted<Value> {
  return { ok: true, value };
}

export function refuse<const Code extends string>(
  code: Code,
  data?: Refusal["data"],
): Refused<Refusal<Code>> {
  return { ok: false, refusal: data ? { code, data } : { code } };
}
