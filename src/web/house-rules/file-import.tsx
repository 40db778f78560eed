// Reads a file without storing it, shows what was read, and stores it only then.
import { useQuery } from '@tanstack/preact-query';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { asFile } from '../api/connection.js';
import { type Once, useWrite } from '../api/write.js';
import { Fields, Form, useEditor, useValues } from '../forms/form.js';
import type { Schema, Values } from '../forms/schema.js';
import { FileInput } from '../ui/files.js';
import { useSettled } from '../ui/settled.js';
import { Loaded } from '../ui/trouble.js';
import { byFields, namesField, refusingByFields } from './import-words.js';

/** By the file's ending, since what a browser reports depends on the programs that are installed. */
const MEDIA_TYPES: Record<string, string> = {
  '.csv': 'text/csv',
  '.tsv': 'text/tab-separated-values',
  '.xlsx': 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  '.json': 'application/json',
  '.md': 'text/markdown',
  '.yaml': 'application/yaml',
  '.yml': 'application/yaml',
  '.txt': 'text/plain',
};
const mediaTypeOf = ({ name }: File) => MEDIA_TYPES[name.slice(name.lastIndexOf('.')).toLowerCase()] ?? 'text/csv';

export const SHEET_FIELD = {
  title: 'Sheet',
  description: 'Of a file with several, the name or number of the one to read.',
};

const ENCODING: Schema = {
  title: 'Encoding',
  description: 'Of a text file. Excel on Windows saves a plain CSV in its own.',
  enum: ['utf-8', 'windows-1252'],
  labels: { 'utf-8': 'UTF-8', 'windows-1252': 'Windows / Excel' },
  default: 'utf-8',
};

interface Props<Read> {
  about: string;
  /** The import's own settings. */
  settings: Schema;
  send: (query: Values, file: ReturnType<typeof asFile>) => Promise<Read>;
  onDone: () => void;
  children: (read: Read) => ComponentChildren;
}

export function FileImport<Read extends { notes: string[] }>({ about, settings, send, onDone, children }: Props<Read>) {
  const [picked, setPicked] = useState<{ file?: File; count: number }>({ count: 0 });
  const { file } = picked;
  const editor = useEditor();
  const query = useSettled(useValues(editor));
  const fields = { ...settings, properties: { ...settings.properties, encoding: ENCODING } };
  function read(chosen: File, { encoding, ...asked }: Values, once?: Once) {
    const mediaType = `${mediaTypeOf(chosen)}${encoding ? `; charset=${encoding}` : ''}`;
    return send(asked, asFile(chosen, mediaType, once)).catch(refusingByFields(fields));
  }
  const look = useQuery({
    queryKey: ['import', useId(), picked.count, query],
    queryFn: () => file && read(file, { ...query, dryRun: true }),
    enabled: Boolean(file),
    gcTime: 0,
    refetchOnWindowFocus: false,
  });
  const write = useWrite((chosen: File, once) => read(chosen, query, once), onDone);

  const fold = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (fold.current && namesField(look.error, fields)) fold.current.open = true;
  }, [look.error]);

  return (
    <Form
      spends
      submit="Save what was read"
      write={write}
      disabled={!look.data}
      onSubmit={() => file && write.run(file)}
    >
      <p>{about}</p>
      <FileInput
        label="File"
        accept={Object.keys(MEDIA_TYPES).join()}
        onPick={(next) => setPicked({ file: next, count: picked.count + 1 })}
      />
      <details ref={fold}>
        <summary>How to read it</summary>
        <Fields editor={editor} schema={fields} />
      </details>
      {file && (
        <Loaded query={look}>
          {(found) => (
            <>
              {found.notes.map((note) => (
                <p key={note} class="notice warn">
                  {byFields(note, fields)}
                </p>
              ))}
              {children(found)}
            </>
          )}
        </Loaded>
      )}
    </Form>
  );
}
