// The statically typed languages reject the same mistakes, in words of their own.
import type { Place } from '../../model/place.js';
import { spot } from './findings.js';

const FIXES: readonly (readonly [RegExp, string])[] = [
  [
    /(?<!was )expected$|^expect(?:ed|ing) |^syntax error|^unexpected token|^illegal (?:start|char)|^reached end of file|^unclosed /i,
    'Correct the syntax at or just before',
  ],
  [
    /does not override abstract|does not implement|needs to be abstract|missing implementations|does not conform to protocol/i,
    'Implement the members that the message names in the type at',
  ],
  [
    /does not override or implement|overrides nothing|no suitable method found to override/i,
    "Match the parent's current signature in the override at",
  ],
  [
    /cannot be applied to given|no suitable (?:method|constructor)|no value passed|too (?:many|few) (?:positional )?arguments|no overload|no argument given|(?:missing|extra) argument|no named parameter/i,
    'Pass the arguments that the declaration now takes in the call at',
  ],
  [
    /incompatible types|type mismatch|cannot (?:implicitly )?convert|can't be assigned|Found: .{1,300} Required:/i,
    'Convert the value, or change the declared type, at',
  ],
  [/unreported exception|can throw/i, 'Catch the exception, or declare that it is thrown, at'],
  [
    /(?:private|protected) access|inaccessible|is not public|it is (?:private|internal)/i,
    'Use a public member, or widen the visibility of the one used at',
  ],
  [
    /already defined|duplicate class|redeclaration|already contains a definition|conflicting (?:overloads|declarations)/i,
    'Remove or rename the second declaration at',
  ],
  [/deprecated|obsolete/i, 'Use the replacement for the deprecated code at'],
  [/nullable receiver|null reference|non-nullable|must be unwrapped|potentially null/i, 'Handle the null case at'],
  [/must be exhaustive|does not cover all|may not be exhaustive/i, 'Add the missing cases at'],
  [
    /does not contain a definition|isn't defined|undefined name/i,
    'Declare the missing name, or update it if it was renamed, at',
  ],
];

export function compileFix(message: string, at: Place): string {
  const action =
    FIXES.find(([pattern]) => pattern.test(message))?.[1] ?? 'Correct the code that the compiler rejects at';
  return `${action} ${spot(at)}.`;
}
