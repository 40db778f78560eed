/** For work on a short text that every cast would do again. Its results are shared, so nobody may change them. */
export function remembering<Result extends object>(
  most: number,
  work: (text: string) => Result,
): (text: string) => Result {
  const known = new Map<string, Result>();
  return (text) => {
    let result = known.get(text);
    if (!result) {
      if (known.size === most) known.clear();
      result = work(text);
      known.set(text, result);
    }
    return result;
  };
}
