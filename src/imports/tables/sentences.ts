// What the shape of a text says: a row is often a sentence, and a title is not.

export const endsSentence = (text: string): boolean => /[.!?…。！？]["'”’»)\]*]{0,3}$/.test(text.slice(-4));

/** A sentence may start with dice: "d4 frogs fall." */
export const startsInLowerCase = (text: string): boolean => /^(?!d\d)\p{Ll}/u.test(text);
