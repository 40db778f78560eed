import { useState } from 'preact/hooks';
import { NumberInput } from '../forms/controls.js';
import { Form } from '../forms/form.js';
import { Button } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import type { Acting, Waiting } from './acting.js';

const MOST_BOXES = 30;
const WHOLE = { type: 'integer' };

/** "2d6+d4" gives d6, d6 and d4. A d66 is two d6. */
const diceIn = (notation: string): string[] =>
  [...notation.replace(/\b1?d66\b/, '2d6').matchAll(/(\d*)(d[\d%F]+)/g)].flatMap(([, count, die]) =>
    Array(Number(count || 1)).fill(die),
  );

function Throw({ acting, waiting: { roll, dice: earlier } }: { acting: Acting; waiting: Waiting }) {
  const dice = diceIn(roll.notation);
  const [faces, setFaces] = useState<(number | undefined)[]>(dice.map(() => undefined));
  const [total, setTotal] = useState<number>();
  const takesTotal = dice.length > 1 && !earlier?.[roll.id];
  const thrown = total === undefined ? faces.filter((face) => face !== undefined) : { total };
  // Faces are sent as a list, in which one after an empty box would be taken for an earlier die.
  const hasGap = Array.isArray(thrown) && faces.slice(0, thrown.length).includes(undefined);
  const rest = (
    <Button disabled={hasGap} onClick={() => acting.answer(thrown, true)}>
      Let the server roll the rest
    </Button>
  );

  return (
    <Form
      spends
      submit="Use these dice"
      write={acting.write}
      beside={rest}
      onSubmit={() => acting.answer(thrown, false)}
    >
      {(dice.length <= MOST_BOXES || !takesTotal) && (
        <div class="fields faces">
          {dice.map((die, index) => (
            <NumberInput
              key={index}
              schema={WHOLE}
              title={dice.length > 1 ? `${die} no. ${index + 1}` : die}
              required={total === undefined}
              value={faces[index]}
              onChange={(face) => setFaces(faces.with(index, face))}
            />
          ))}
        </div>
      )}
      {dice.includes('dF') && <small>A dF shows −1, 0 or 1: its minus, its blank or its plus.</small>}
      {hasGap && (
        <small role="status">Fill the boxes from the first. The server can roll only those after yours.</small>
      )}
      {takesTotal && (
        <NumberInput schema={WHOLE} title={`Or the total of ${roll.notation}`} value={total} onChange={setTotal} />
      )}
    </Form>
  );
}

/** What was typed stays through a refusal, and goes along when the server is left to roll the rest. */
export function DicePrompt({ acting }: { acting: Acting }) {
  const { waiting } = acting;
  if (!waiting) return null;
  return (
    <Dialog
      key={JSON.stringify(waiting)}
      title={`${waiting.title}: throw ${waiting.roll.notation}`}
      onClose={acting.giveUp}
    >
      <Throw acting={acting} waiting={waiting} />
    </Dialog>
  );
}
