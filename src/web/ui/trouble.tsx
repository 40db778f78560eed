// Whatever went wrong, in plain words.
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { CastwrightError, type Problem } from '../../client/index.js';
import { refusalIn } from '../api/connection.js';
import { type Schema, titleAt } from '../forms/schema.js';
import { Button } from './button.js';

const MOST_FAULTS = 20;
/** The service goes on to describe the JSON that it wants. */
const MISSING = /^"\w+" is required/;

function Refusal({ problem: { detail, errors = [], status }, schema }: { problem: Problem; schema?: Schema }) {
  if (status === 401) return <p>This server does not know that key. It may have been revoked: ask for a new link.</p>;
  if (errors.length === 0) return <p>{detail}</p>;
  return (
    <ul>
      {errors.slice(0, MOST_FAULTS).map((fault) => {
        const place = fault.row ? `Row ${fault.row}` : titleAt(schema, fault.pointer);
        if (!place) return <li key={fault}>{fault.detail}</li>;
        return <li key={fault}>{`${place}: ${MISSING.test(fault.detail) ? 'Fill this in.' : fault.detail}`}</li>;
      })}
      {errors.length > MOST_FAULTS && <li>And {errors.length - MOST_FAULTS} more.</li>}
    </ul>
  );
}

interface Props {
  /** A write or a query. */
  of: { error: Error | null } & ({ again: () => void } | { refetch: () => unknown });
  /** Names the fields that a refusal points at. */
  schema?: Schema;
  children?: ComponentChildren;
}

export function Trouble({ of: attempt, schema, children }: Props) {
  const { error } = attempt;
  const isWrite = 'again' in attempt;
  const notice = useRef<HTMLDivElement>(null);
  // A long form's button stays in view, far from here, and would seem to have done nothing.
  useLayoutEffect(() => {
    if (isWrite) notice.current?.scrollIntoView({ block: 'nearest' });
  }, [error]);
  if (!error) return null;
  const problem = refusalIn(error);
  const ownWords = error instanceof CastwrightError ? error.problem?.detail : undefined;
  return (
    <div ref={notice} class="notice bad" role="alert">
      {problem ? (
        <Refusal problem={problem} schema={schema} />
      ) : (
        <>
          <p>
            {ownWords ?? 'The server did not answer.'}
            {isWrite && ' Trying again never rolls or spends twice.'}
          </p>
          <Button onClick={isWrite ? attempt.again : attempt.refetch}>Try again</Button>
        </>
      )}
      {children}
    </div>
  );
}

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: Error | null; refetch: () => unknown };
  children: (data: Data) => ComponentChildren;
}

/** What was read last stays up through a lost connection, but not through a refusal. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>) {
  if (query.data !== undefined && !refusalIn(query.error)) return <>{children(query.data)}</>;
  return query.error ? <Trouble of={query} /> : <Loading />;
}

export const Loading = () => (
  <p class="loading" role="status">
    Loading…
  </p>
);
