import { code, sentence } from '../../base/prose.js';
import type { Fact, Finding, Stated } from '../../model/finding.js';
import { deniedPath, missingCommand, missingPath } from '../common/commands.js';
import { unsetVariable } from '../common/credentials.js';
import { endsStep, survivable, verdictIfLast } from '../common/ending.js';
import { remote } from '../common/remote.js';
import { after, before, findAll, findFirst, place, valueIn } from '../lines.js';
import { clue, rule, type Hit, type Reader } from '../reader.js';

/** Elsewhere, PowerShell runs a step only because the workflow asks for it. */
function useBash({ facts: { os = 'Windows' } }: Hit): string | undefined {
  return os === 'Windows'
    ? 'Windows runners use PowerShell by default: add `shell: bash` to the step if the script is written for bash.'
    : undefined;
}

/** PowerShell prints the script's place above the message (7) or below it (5.1). */
function report(hit: Hit, meaning: Stated): Stated {
  const at = findFirst([...before(hit, 5), ...after(hit, 3)], /^(?:At|[\w-]+:) (?<script>\S+\.psm?1):(?<line>\d+)/);
  const own = at && !at.captures[0].includes('_temp');
  return {
    ...meaning,
    strength: verdictIfLast(hit, 10),
    evidence: [hit.line, findFirst(before(hit, 3), /^ *\d+ \| /)?.line],
    places: own ? [place(at.captures[0], at.captures[1])] : [],
  };
}

function unknownOnWindows(name: string, hit: Hit): Stated {
  const inCmd = hit.line.body.includes('internal or external');
  const posix =
    /^(?:export|source|chmod|sudo|\.|rm|cp|--[\w-]+|\w+=.*)$/.test(name) || (inCmd && /^[A-Z]+_[A-Z_]+$/.test(name));
  if (!posix) return missingCommand(name);
  return {
    subtype: 'shell_syntax',
    cause: `The command is written for a POSIX shell, and ${inCmd ? '`cmd.exe`' : 'PowerShell'} took ${code(name)} for a program.`,
    fix: inCmd
      ? 'Set variables under `env:` or with `cross-env`, and use commands that Windows has, or run the script with bash.'
      : useBash(hit),
  };
}

function emptyArgument(hit: Hit): Stated | undefined {
  const name = valueIn(before(hit, 3), /\$env:(\w+)/);
  return name && /null|empty string/.test(hit.line.body) && !hit.step.env[name]
    ? unsetVariable(name, hit.step)
    : undefined;
}

/** PowerShell 7's frame around any error: its source, the line of script, and the message below a row of tildes. */
function readError(hit: Hit, source: string, script: string, line: string): Finding | undefined {
  const block = after(hit, 10, /^(?!Line \||[\s\d]+\|)/);
  const said = findAll(block, /^ +\| +([^\s~].*)/);
  const message = said.map(({ captures }) => captures[0]).join(' ');
  if (!said[0] || !endsStep(hit, block.length + 3)) return undefined;
  const isRequest = /^Invoke-(?:WebRequest|RestMethod)/.test(source);
  const meaning: Fact =
    isRequest && /Not Found/.test(message)
      ? remote(404, hit)
      : {
          subtype: 'uncaught_exception',
          cause: `${source.includes('-') ? code(source) : 'The PowerShell script'} failed: ${sentence(message)}`,
          fix: /already exists/.test(message) ? 'Add `-Force`, or check with `Test-Path` first.' : undefined,
          next: 'Check the values that the quoted line uses: an earlier command may have left one empty.',
        };
  return {
    ...meaning,
    // A script that throws is often passing on the failure of a program that it ran.
    strength: /^(?:Exception|Write-Error)$/.test(source) ? 'symptom' : 'clue',
    evidence: [...said.map((each) => each.line), findFirst(block, /^ *\d+ \|/)?.line, hit.line],
    places: script.includes('_temp') ? [] : [place(script, line)],
  };
}

export const powershell: Reader = {
  name: 'powershell',
  title: 'PowerShell and cmd.exe',
  rules: [
    rule(/'([^']{1,200})' is not recognized(?: as(?: an internal| (?:a|the) name|(?: an?| the)?$)|$)/, (hit, name) =>
      report(hit, unknownOnWindows(name, hit)),
    ),
    rule(/^ParserError: (?:(?<script>\S+\.psm?1):(?<line>\d+))?/, (hit, script, line) => {
      const block = after(hit, 8, /^(?!Line \||[\s\d]+\|)/);
      // Other compilers have a `ParserError` too, but not this frame around it.
      if (!script && !block[0]?.body.startsWith('Line |')) return undefined;
      const message = findFirst(block, /^ +\| +([^\s~].*)/);
      return {
        subtype: 'shell_syntax',
        cause: `PowerShell could not parse the script: ${sentence(message?.captures[0] ?? 'it has a syntax error')}`,
        fix: useBash(hit),
        evidence: [message?.line, hit.line, findFirst(block, /^ *\d+ \|/)?.line],
        block: [hit.line, ...block],
        places: script && !script.includes('_temp') ? [place(script, line)] : [],
      };
    }),
    rule(
      ['Cannot find path ', 'Could not find a part of the path ', "' either does not exist"],
      /(?:Cannot find|Could not find a part of the|The) path '([^']+)'/,
      (hit, path) => {
        const cmdlet = valueIn([hit.line, ...before(hit, 4)], /^([A-Z]\w+-\w+) ?:/);
        return cmdlet ? report(hit, missingPath(cmdlet, path)) : undefined;
      },
    ),
    clue(/Access to the path '([^']+)' is denied/, (_, path) => deniedPath(path)),
    rule(
      [
        'A parameter cannot be found',
        'A positional parameter cannot be found',
        'Cannot bind argument to parameter',
        'Cannot validate argument on',
      ],
      /((?:A (?:positional )?parameter cannot|Cannot (?:bind|validate) argument) .+)/,
      (hit, message) =>
        report(
          hit,
          emptyArgument(hit) ?? {
            subtype: 'invalid_input',
            cause: `PowerShell rejected a command's arguments: ${sentence(message)}`,
            fix: useBash(hit),
          },
        ),
    ),
    clue(['\nThe system cannot find the path specified.', '\nThe system cannot find the file specified.'], (hit) => ({
      subtype: 'wrong_path',
      cause: `A path that ${hit.step.script.length === 1 ? code(hit.step.title) : 'the batch script'} uses does not exist.`,
      next: 'Run the script with `echo on` to see which path it is, then correct it. Paths with a tool’s version change with the runner image.',
    })),
    survivable(['\nThe syntax of the command is incorrect.', ' was unexpected at this time.'], (hit) => ({
      subtype: 'shell_syntax',
      cause: `\`cmd.exe\` could not parse a command: ${sentence(hit.line.body)}`,
      fix: 'Use backslashes in paths and quote values that may be empty, or run the step with `shell: bash`.',
    })),
    rule(['.ps1:', '.psm1:'], /^(?!ParserError)(?<source>[\w-]+): (?<script>\S+\.psm?1):(?<line>\d+)$/, readError),
    clue('\n    + CategoryInfo ', (hit) => {
      const passage = before(hit, 10, /^$/);
      const first = findFirst(passage, /^(?<cmdlet>[A-Z]\w+-\w+) : (?<message>.+)/);
      return first && endsStep(hit, 4)
        ? {
            subtype: 'uncaught_exception',
            cause: `${code(first.captures[0])} failed: ${sentence(first.captures[1])}`,
            next: `Check what ${code(first.captures[0])} is given. This is Windows PowerShell 5.1: \`shell: pwsh\` runs the current version.`,
            evidence: [first.line, hit.line],
          }
        : undefined;
    }),
  ],
};
