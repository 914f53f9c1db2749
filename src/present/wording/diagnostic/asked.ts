// What a message asks for, where it says so itself.
import { code, sentence } from '../../../base/prose.js';
import type { DiagnosticFact } from '../../../model/facts/diagnostic.js';

const INSTRUCTION =
  /(?:^|[.,;:!] )((?:Use|Prefer|Remove|Replace|Add|Insert|Delete|Move|Rename|Specify|Pin|Always|Double quote|Quote|Declare|Convert|Consider|Try|Either|Change|Wrap|Include|Provide) (?!of ).{3,200}?)(?:\.(?= |$)|$)/i;
const SWAP = /^Expected '(?<wanted>[^']+)' and instead saw '(?<found>[^']+)'/;
const MISSING = /^Missing ([\w' -]{3,60})\.?$/i;
const SURPLUS =
  /^(?:Unexpected (?=\S+ statement)|(?=(?:Extra|Unnecessary|unneeded|Redundant|Trailing) ))([\w'` -]{3,60})\.?$/i;

/** `at` is ` at` and the place, or empty. The result is empty when the message only describes the problem. */
export function askedFor({ check, message }: DiagnosticFact, at: string): string {
  const text = message.replace(/\s+/g, ' ').trim();
  const instruction = INSTRUCTION.exec(text)?.[1];
  if (instruction) return sentence(at ? `A${at.slice(2)}: ${instruction}` : instruction);
  if (check !== 'lint') return '';

  const { wanted, found } = SWAP.exec(text)?.groups ?? {};
  if (wanted && found) return `Replace ${code(found)} with ${code(wanted)}${at}.`;
  const missing = MISSING.exec(text)?.[1];
  if (missing) return `Add the missing ${missing}${at}.`;
  const surplus = SURPLUS.exec(text)?.[1];
  return surplus ? `Remove the ${surplus.charAt(0).toLowerCase()}${surplus.slice(1)}${at}.` : '';
}
