/** What an entry costs besides its text, in characters. */
const ENTRY_SIZE = 50;

/**
 * For work on a text that every cast would do again. Its results are shared, so nobody may change them.
 * It forgets all that it knows once that comes to more than `mostCharacters`.
 */
export function remembering<Result extends object | string>(
  mostCharacters: number,
  work: (text: string) => Result,
): (text: string) => Result {
  const known = new Map<string, Result>();
  let characters = 0;
  function learn(text: string): Result {
    if (characters > mostCharacters) {
      known.clear();
      characters = 0;
    }
    const result = work(text);
    known.set(text, result);
    characters += ENTRY_SIZE + text.length + (typeof result === 'string' ? result.length : 0);
    return result;
  }
  return (text) => known.get(text) ?? learn(text);
}

/** For what is made of a spell, a table or a schema. None is changed in place, so it holds for as long as that lives. */
export function onceEach<Source extends object, Made>(make: (source: Source) => Made): (source: Source) => Made {
  const known = new WeakMap<Source, Made>();
  return (source) => {
    const kept = known.get(source);
    if (kept !== undefined || known.has(source)) return kept as Made;
    const made = make(source);
    known.set(source, made);
    return made;
  };
}
