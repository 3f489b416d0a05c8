// A pickle is a program. This only lists the names and numbers in one: nothing is looked up, built or called.

/** Opcodes that carry no literal, and the bytes that follow each. All that `torch.save` uses for one tensor. */
const SKIPPED: Record<string, number> = {
  "\x80": 1, // PROTO
  "\x95": 8, // FRAME
  "(": 0, // MARK
  ")": 0, // EMPTY_TUPLE
  t: 0, // TUPLE
  "\x85": 0, // TUPLE1
  "\x86": 0, // TUPLE2
  "\x87": 0, // TUPLE3
  "\x88": 0, // NEWTRUE
  "\x89": 0, // NEWFALSE
  "\x93": 0, // STACK_GLOBAL
  "\x94": 0, // MEMOIZE
  q: 1, // BINPUT
  Q: 0, // BINPERSID
  R: 0, // REDUCE
};
/** BININT1, BININT2 and BININT, by size. */
const INTEGERS: Record<string, number> = { K: 1, M: 2, J: 4 };
/** SHORT_BINUNICODE and BINUNICODE, by the size of their length. */
const STRINGS: Record<string, number> = { "\x8c": 1, X: 4 };
const GLOBAL = "c";
const STOP = ".";

/** The strings and integers of a pickle, in order. Undefined if it is cut short or uses any other opcode. */
export function literalsOf(bytes: Uint8Array): (string | number)[] | undefined {
  const pickle = Buffer.from(bytes).toString("latin1");
  const literals: (string | number)[] = [];
  let at = 0;
  const take = (length: number) => {
    at += length;
    return pickle.slice(at - length, at);
  };
  const integer = (size: number) => [...take(size)].reduceRight((sum, byte) => sum * 256 + byte.charCodeAt(0), 0);
  const line = () => take(Math.max(0, pickle.indexOf("\n", at) + 1 - at)).trimEnd();

  while (at < pickle.length) {
    const opcode = take(1);
    const [skipped, integerSize, lengthSize] = [SKIPPED[opcode], INTEGERS[opcode], STRINGS[opcode]];
    if (opcode === STOP) return literals;
    if (opcode === GLOBAL) literals.push(line(), line());
    else if (integerSize) literals.push(integer(integerSize));
    else if (lengthSize) literals.push(take(integer(lengthSize)));
    else if (skipped === undefined) return undefined;
    else take(skipped);
  }
  return undefined;
}
