// Source that a linter, a formatter or a bundler rejected.
import { code, sentence } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import type { Hit } from '../reader.js';
import { knownException } from './exception.js';
import { fileName } from './stack.js';

const SYNTAX =
  /Syntax ?Error|Parsing error|[Pp]arse (?:error|failed)|Unexpected (?:token|character|end|eof|")|Unterminated|Unclosed|Unknown word|Expected .{1,40} but found|Expression expected|Invalid CSS|^expected "/;

export interface Violation {
  linter: string;
  rule: string;
  message: string;
  place: Place | undefined;
  /** The command that fixes it, when the linter says that it can. */
  command?: string | undefined;
}

export function violation(hit: Hit, { linter, rule, message, place, command }: Violation): Stated {
  if (rule === 'CssSyntaxError' || message.startsWith('Parsing error')) return sourceError(hit, linter, message, place);
  const file = nameOf(place, hit);
  return {
    subtype: rule === 'prettier/prettier' ? 'format' : 'lint',
    strength: 'verdict',
    cause: `${linter} reports ${rule ? code(rule) : 'a problem'} in ${file}: ${sentence(message)}`,
    fix: command
      ? `Run ${code(command)}, and correct by hand whatever remains in ${file}.`
      : `Change ${file}${place?.line ? ` at line ${place.line}` : ''} so that it satisfies ${rule ? code(rule) : linter}.`,
    places: [place],
    command,
  };
}

export function unformatted(hit: Hit, formatter: string, path: string, command: string): Stated {
  return {
    subtype: 'format',
    strength: 'verdict',
    cause: `${fileName(path, hit)} is not formatted as ${formatter} would write it.`,
    fix: `Run ${code(command)} and commit the result.`,
    places: [{ path }],
    command,
  };
}

/** A build tool's message about a file. Its words decide the subtype, and `otherwise` stands in when they do not. */
export function sourceError(
  hit: Hit,
  tool: string,
  message: string,
  place: Place | undefined,
  otherwise: Stated['subtype'] = 'bundle',
): Stated {
  const known = knownException(message);
  if (known) return { ...known, places: [place] };
  const file = nameOf(place, hit);
  const isSyntax = SYNTAX.test(message);
  return {
    subtype: isSyntax ? 'syntax' : otherwise,
    strength: 'verdict',
    cause: `${tool} could not ${isSyntax ? 'parse' : 'build'} ${file}: ${sentence(message)}`,
    fix: `Correct ${isSyntax ? 'the syntax of ' : ''}${file}${place?.line ? ` at line ${place.line}` : ''}, where ${tool} reports ${code(message, 80)}.`,
    places: [place],
  };
}

export function badConfig(tool: string, message: string, file: string): Stated {
  return {
    subtype: 'build_config',
    strength: 'verdict',
    cause: `${tool} rejected its configuration: ${sentence(message)}`,
    fix: `Correct that setting in ${file}, so that it fits the installed version of ${tool}.`,
  };
}

function nameOf(place: Place | undefined, hit: Hit): string {
  return place ? fileName(place.path, hit) : 'the source';
}
