// What to do about an exception that the project's own code threw.
import { code } from '../../base/prose.js';
import type { Frame, Thrown } from '../../model/facts/exception.js';
import type { JobFacts } from '../../model/log.js';
import type { Mistake } from '../../model/mistake.js';
import { baseName, relativePath } from '../../model/paths.js';
import type { Words } from '../../model/words.js';

export type Advice = Pick<Words, 'fix' | 'next'>;

/** `at` is ` at file:line`, or empty. */
export function mend(mistake: Mistake, at: string, facts: JobFacts): Advice {
  const name = code(mistake.name ?? '');
  const holder = 'holder' in mistake && mistake.holder ? code(mistake.holder) : undefined;
  if ('meant' in mistake && mistake.meant)
    return { fix: `Replace ${name} with ${code(mistake.meant)}${at} if that was meant; otherwise define ${name}.` };
  switch (mistake.kind) {
    case 'undefined_name':
      return { fix: `Define or import ${name} before it is used${at}.` };
    case 'missing_member':
      return {
        fix: `Update the use of ${name}${at} if it was renamed or removed, or else make ${holder ?? 'the module that it comes from'} provide it.`,
      };
    case 'wrong_arguments':
      return { fix: `Make the arguments of the call${at} match the signature of ${name}.` };
    case 'missing_key':
      return { fix: `Supply the key ${name}, or handle its absence${at}.` };
    case 'malformed_data':
      return {
        next: `Print the file or response that is parsed${at}: it is empty, cut short, or not valid ${mistake.name.toUpperCase()}.`,
      };
    case 'missing_file':
      return {
        fix: `Commit or generate ${code(relativePath(mistake.name, facts) ?? mistake.name)} before it is used${at}, or correct the path.`,
      };
    case 'empty_list':
      return { fix: `Handle an empty list${at}, or find why nothing was put in it.` };
    case 'out_of_range':
      return { next: `Compare the index${at} with the length of what it indexes, and find which of them is wrong.` };
    case 'zero_divisor':
      return { fix: `Handle a divisor of zero${at}, or find why it is zero.` };
    default:
      return {
        next: `Find why ${holder ?? (mistake.name ? `the object that should hold ${name}` : 'a value')} is missing${at}, and supply it or handle its absence.`,
      };
  }
}

/** An exception that only passes on another program's exit status. */
const RELAYED = /returned non-zero exit status|^Command failed|exited with (?:a non-zero )?(?:code|status)/;

/** Where the message suggests no fix, the line that threw is the best lead, and then its caller. */
export function lookInto({ message }: Thrown, [frame, ...outer]: readonly Frame[], at: string): Advice {
  const [opening = ''] = message.split('\n', 1);
  if (RELAYED.test(opening))
    return {
      next: "Read that command's own output, earlier in the log: the exception only passes on its exit status.",
    };
  if (!at)
    return {
      next: opening ? `Search the code for ${code(opening, 80)}, to find the condition that raises it.` : undefined,
    };
  if (!frame) return {};
  const source = frame.source ?? '';
  if (/^[@\w].{3}/.test(source) && !/\b(?:throw|raise|panic)\b/.test(source))
    return { next: `Check the values that ${code(source, 100)} works on${at}.` };
  const caller = outer.find(({ path, line }) => line && path !== frame.path);
  const from = caller && ` It is reached from ${code(`${baseName(caller.path)}:${caller.line ?? ''}`)}.`;
  return { next: `Read the condition that raises it${at}, and print the values that it depends on.${from ?? ''}` };
}
