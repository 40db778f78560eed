// Holds what a route returns to the shape of its `reply`.
import type { Static, TSchema } from '../../schemas/build.js';
import type { Frozen } from '../../schemas/sheet.js';
import type { Json } from '../campaign/json.js';

/** A value as a handler may hold it: the engine's sheets are read-only all the way down. */
type Held<Value> = unknown extends Value ? unknown : Frozen<Value>;

export type Reply<R extends TSchema> = NoInfer<
  [R] extends [never] ? undefined : (Held<Static<R>> & object) | Json<Held<Static<R>>>
>;

type KeysOf<Value> = Value extends object ? keyof Value : never;
type FieldsOf<Value> = KeysOf<Value extends Json<infer Written> ? Written : Value>;
type Refused<Fields> = [Fields] extends [never] ? unknown : { notInTheReply: Fields };

/** TypeScript lets a function return more fields than it must, and they would be sent. */
export type Only<Given, R extends TSchema> = Given & NoInfer<Refused<Exclude<FieldsOf<Given>, KeysOf<Static<R>>>>>;
