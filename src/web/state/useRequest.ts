import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "react";
import type { Refusal, Result } from "#engine/result.ts";

interface Options<Value> {
  /**
   * Not called once the component has gone. Whatever must happen even then, such as saving what the
   * server made, belongs in the request itself.
   */
  readonly onAccepted?: (value: Value) => void;
  /**
   * Lets a request start while another is pending, and shows only the answer to the last. Without
   * it, the second is taken for a double tap and ignored.
   */
  readonly concurrent?: boolean;
}

export interface RequestState<Args extends unknown[], Value, Reason = Refusal> {
  readonly pending: boolean;
  /** The latest answer. It stays while the next is pending. */
  readonly answer?: Result<Value, Reason>;
  /** Cleared by the next try, so that a screen reader announces a repeated refusal again. */
  readonly refusal?: Reason;
  /** The same function on every render. */
  readonly send: (...args: Args) => Promise<void>;
}

/**
 * The state of a request that a player makes. React's `useActionState` does not fit: it queues a
 * double tap instead of ignoring it, and one slow action keeps every other on the page pending.
 */
export function useRequest<Args extends unknown[], Value, Reason = Refusal>(
  request: (...args: Args) => Promise<Result<Value, Reason>>,
  options: Options<Value> = {},
): RequestState<Args, Value, Reason> {
  const [pending, setPending] = useState(false);
  const [answer, setAnswer] = useState<Result<Value, Reason>>();
  const awaited = useRef<Promise<unknown>>(undefined);

  const latest = useRef({ ...options, request });
  useLayoutEffect(() => {
    latest.current = { ...options, request };
  });

  const isMounted = useRef(false);
  useEffect(() => {
    isMounted.current = true;
    return () => {
      isMounted.current = false;
    };
  }, []);

  const send = useCallback(async (...args: Args): Promise<void> => {
    if (awaited.current && !latest.current.concurrent) return;
    const sent = latest.current.request(...args);
    awaited.current = sent;
    setPending(true);
    try {
      const result = await sent;
      if (awaited.current !== sent) return;
      setAnswer(result);
      if (result.ok && isMounted.current) latest.current.onAccepted?.(result.value);
    } finally {
      if (awaited.current === sent) {
        awaited.current = undefined;
        setPending(false);
      }
    }
  }, []);

  const refusal = pending || answer?.ok ? undefined : answer?.refusal;
  return { pending, answer, refusal, send };
}

/** A request that is sent when the component appears, and again by each call of `send`. */
export function useRequestOnMount<Value>(
  request: () => Promise<Result<Value>>,
  options?: Options<Value>,
): RequestState<[], Value> {
  const state = useRequest(request, options);
  const { send, pending, answer } = state;
  useEffect(() => void send(), [send]);
  return { ...state, pending: pending || !answer };
}
