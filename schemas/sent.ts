// The type of what a client sends. `Static` is the type once validated, when every default has been filled in.
import type { Static, TArray, TObject, TProperties, TSchema, TUnsafe } from 'typebox';

export type Defaulted<T extends TSchema> = T & { default: unknown };

/** For a shape that TypeBox cannot see into. `~sent` is there for the compiler alone. */
export type SentAs<Validated, AsSent> = TUnsafe<Validated> & { '~sent': AsSent };

type MayBeLeftOut = { default: unknown } | { 'x-default': string } | { '~optional': true };

/** Shown by an editor as one object, not as an intersection. */
export type Flat<T> = { [Key in keyof T]: T[Key] } & {};

export type SentFields<Fields extends TProperties> = Flat<
  { [Key in keyof Fields as Fields[Key] extends MayBeLeftOut ? never : Key]: Sent<Fields[Key]> } & {
    [Key in keyof Fields as Fields[Key] extends MayBeLeftOut ? Key : never]?: Sent<Fields[Key]>;
  }
>;

export type Sent<T extends TSchema> = T extends { '~sent': infer AsSent }
  ? AsSent
  : T extends TObject<infer Fields>
    ? SentFields<Fields>
    : T extends TArray<infer Item>
      ? readonly Sent<Item>[]
      : Static<T>;
