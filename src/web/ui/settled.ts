import { useEffect, useState } from 'preact/hooks';

const TYPING_PAUSE_MS = 200;

/** A JSON value as it was when it last stood still, so that typing does not send a request for each letter. */
export function useSettled<Value>(value: Value): Value {
  const text = JSON.stringify(value);
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(JSON.parse(text)), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}
