// What a message asks for, where it says so itself.
import { sentence } from '../../../base/prose.js';
import type { DiagnosticFact } from '../../../model/facts/diagnostic.js';

const INSTRUCTION =
  /(?:^|[.,;:!] '?)((?:Use|Prefer|Remove|Replace|Add|Insert|Delete|Move|Rename|Specify|Pin|Always|Double quote|Quote|Declare|Convert|Consider|Try|Either|Change|Wrap|Include|Provide|Refactor|Split|Avoid|Simplify|Extract) (?!of ).{3,200}?)(?:\.(?= |$)|(?<=instead)'|$)/i;

/** The common shapes of a lint's message, each with the edit that it implies. `$1` is the pattern's group. */
const EDITS: readonly (readonly [RegExp, string])[] = [
  [/^Expected '([^']+)' and instead saw .*/, 'Write `$1`'],
  [/^Unexpected any\b.*/, 'Replace `any` with a specific type, or with `unknown`'],
  [
    /^(?:Missing|no) ((?:whitespace|magic comment|newline|docstring|semicolon|trailing comma|return type|space)[\w' ,#:]{0,60})\.?$/i,
    'Add the missing $1',
  ],
  [
    /^(?:Unexpected|Extra|Unnecessary|unneeded|Redundant) (\S+ statement|semicolon|parenthes[ei]s|escape character.{0,9})\.?$/i,
    'Remove the $1',
  ],
  [
    /^(?:trailing (?:whitespace|spaces)|blank line contains whitespace|Line has trailing spaces).*/i,
    'Remove the trailing whitespace',
  ],
  [/^(?:too many|More than \d+) blank lines?\b.*/i, 'Remove the extra blank lines'],
  [
    /^.{0,200}?\b(?:(?:cognitive|cyclomatic|has a) complexity|is too complex|too many (?:branches|statements|return statements)).*/i,
    'Simplify or split the function',
  ],
  [/^.{0,200}?\btoo many (?:arguments|parameters).*/i, 'Group some of the parameters into one object'],
  [/^.{0,200}?\b(?:imports? (?:block )?(?:is|are) (?:un-sorted|not sorted|incorrectly sorted)).*/i, 'Sort the imports'],
  [/^.{0,200}?\bhas (?:a )?missing dependenc(?:y|ies): ([^.]{1,200})\..*/, 'Add $1 to the dependency array'],
  [/^(?:\w{1,9}: )?Expect (\w[\w ]{1,60}) to be ([\w ]{1,40})\.?$/, 'Make the $1 $2'],
  [/^Module level import not at top.*/i, 'Move to the top of the file the import'],
  [/^Multiple statements on one line.*/i, 'Put each statement on its own line'],
  [/^Do not use bare .except.*/i, 'Name the exception to catch, such as `Exception`,'],
  [/^expected (\d+ blank lines?).*/, 'Leave $1 above the code'],
  [/^'([^']+)'.{0,30} should be on a new line.*/, 'Move `$1` to the start of the next line'],
  [/^'([^']+)'.{0,30} should be on the previous line.*/, 'Move `$1` to the end of the previous line'],
];

const UNCLOSED =
  /unclosed (?:delimiter|block|bracket)|reached end of file while parsing|expected '\}' at end of input/i;

/** `at` is ` at` and the place, or empty. The result is empty when the message only describes the problem. */
export function askedFor({ check, message }: DiagnosticFact, at: string): string {
  const text = message.replace(/\s+/g, ' ').trim();
  const [pattern, edit = ''] = (check === 'lint' ? EDITS.find(([shape]) => shape.test(text)) : undefined) ?? [];
  if (pattern) return `${text.replaceAll('`', "'").replace(pattern, edit)}${at}.`;
  const instruction = INSTRUCTION.exec(text)?.[1];
  return instruction ? sentence(at ? `A${at.slice(2)}: ${instruction}` : instruction) : '';
}

/** The one syntax error whose fix the message settles. */
export function closing({ message }: DiagnosticFact, at: string): string {
  return UNCLOSED.test(message)
    ? `Close the brace or bracket that is left open. The parser only noticed${at}, so the gap may be well above that.`
    : '';
}
