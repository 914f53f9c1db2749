import { code, sentence } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import {
  USE_BASH,
  deniedPath,
  missingCommand,
  missingPath,
  notExecutable,
  windowsLineEndings,
} from '../common/commands.js';
import { unsetVariable } from '../common/credentials.js';
import { survivable, verdictIfLast } from '../common/ending.js';
import { when, type Wordings } from '../common/wordings.js';
import { after, capture, findFirst, place } from '../lines.js';
import { clue, rule, type Captures, type Hit, type Reader } from '../reader.js';

/** How bash (`x.sh: line 3: `), dash (`x.sh: 3: `), zsh (`x.sh:3: `) and `sh -c` begin a complaint. */
const PREFIX =
  /^(?:(?<script>[^\s:]+)(?:: (?:eval: |-c: )?line |: ?)(?<line>\d+)|(?:[\w/]*\/|-)?(?:ba|z|da|a)?sh|sudo): (?<message>.+)/;

const ERROR_PAGE = /^(?:40[34]:?|Not): (?:command )?not found|: line \d: `<(?:!DOCTYPE|!doctype|html|\?xml)/;

const NOT_FOUND = 127;
const NOT_EXECUTABLE = 126;

function scriptPlace(script: string, line: string): Place | undefined {
  return script === '' || /(?:^|\/)(?:ba|z|da|a)?sh$|\/_temp\//.test(script) ? undefined : place(script, line);
}

function readMissing([name]: Captures, { step }: Hit): Stated {
  // bash words a missing program and a missing redirection alike, and only the exit code differs.
  const redirected = step.exitCode === 1 && !/^\.\/|\.sh$|bin\//.test(name);
  if (redirected || name.endsWith('/activate')) return missingPath('sh', name);
  return missingCommand(name.includes('/') && !/^[./]/.test(name) ? `./${name}` : name);
}

function readDenied([path]: Captures, { step }: Hit): Stated {
  const run = step.exitCode === NOT_EXECUTABLE || /^\.\/|\.sh$|(?:gradle|mvn)w$/.test(path);
  return run ? notExecutable(path) : deniedPath(path);
}

function badSyntax([message]: Captures, hit: Hit): Stated {
  if (/\\r/.test(message)) return windowsLineEndings();
  const inSh =
    /^Syntax error: (?:"\("|redirection) unexpected|^Bad substitution|Illegal option -o|unexpected operator/.test(
      message,
    );
  const source = findFirst(after(hit, 1), /: line \d+: `|syntax error/)?.line;
  return {
    subtype: 'shell_syntax',
    cause: `The shell rejected the script: ${sentence(message)}`,
    fix: inSh
      ? USE_BASH
      : 'Correct the quoting or the unclosed block at that line; `shellcheck` points to it. Pass `${{ }}` values through `env:`, since they are pasted into the script as they are.',
    evidence: [hit.line, source],
  };
}

const COMPLAINTS: Wordings<Stated, Hit> = [
  when(/^(?:exec: )?([^:]+:?): (?:command )?not found$/, ([name]) => missingCommand(name)),
  when(/^command not found: (.+)/, ([name]) => missingCommand(name)),
  when(/^cd: (?:can't cd to |no such file or directory: )(.+)/, ([path]) => missingPath('cd', path)),
  when(/^(?:cd|pushd): ([^:]+): (?:No such file|Not a directory)/, ([path]) => missingPath('cd', path)),
  when(/\^M: bad interpreter|^set: (?:pipefail|-)\s*: invalid option/, windowsLineEndings),
  when(/^[^:]+: ([^:]+): bad interpreter/, ([name]) => missingCommand(name)),
  when(/^([^:]+): cannot execute: required file not found/, ([path]) => ({
    subtype: 'command_not_found',
    cause: `The interpreter that ${code(path)} names does not exist.`,
    fix: `Check the \`#!\` line of ${code(path)}: its program must be installed, and the line must not end in a carriage return.`,
  })),
  when(/^([^:]+): No such file or directory$/, readMissing),
  when(/^(?:no such file or directory:|(?:\.: )?(?:cannot|Can't) open) ([^:]+)/, readMissing),
  when(/^(?:exec: )?([^:]+): Permission denied$/, readDenied),
  when(/^a (?:password|terminal) is required/, () => ({
    subtype: 'file_permission',
    cause: '`sudo` wants a password from the job’s user, and nobody can type one.',
    fix: 'Allow that one command with `NOPASSWD` in the machine’s sudoers file, or do without `sudo`.',
  })),
  when(/^permission denied: (.+)/, readDenied),
  when(/^cannot create ([^:]+): Permission denied/, ([path]) => deniedPath(path)),
  when(/^\$?(\d+): (?:unbound variable|parameter not set)/, ([position]) => ({
    subtype: 'missing_input',
    cause: `The script reads argument ${position}, and was called without it.`,
    fix: `Pass argument ${position} to the script, in quotes, so that an empty value still counts.`,
  })),
  when(/^!?(\w+)(?:\[[^\]]*\])?: (?:unbound variable|parameter (?:null or )?not set)/, ([name], { step }) =>
    unsetVariable(name, step),
  ),
  when(/^([A-Z][A-Z\d_]+): .*(?:required|must be|not set|[Mm]issing|[Ss]et |[Nn]eed|empty)/, ([name], { step }) =>
    unsetVariable(name, step),
  ),
  when(
    /^(.*(?:[Ss]yntax error|unexpected EOF|[Bb]ad substitution|operator expected|integer expression expected|too many arguments|ambiguous redirect|not a valid identifier|Illegal option|unexpected operator|parse error|division by 0|missing `\]').*)/,
    badSyntax,
  ),
];

function readComplaint(hit: Hit, script: string, line: string, message: string): Stated | undefined {
  if ([message, after(hit, 1)[0]?.body].some((text) => ERROR_PAGE.test(text ?? ''))) {
    return {
      subtype: 'download_failed',
      strength: 'clue',
      cause: 'The shell was given a server’s error page to run, in place of a script or program.',
      fix: 'Correct the address that it is downloaded from, and use `curl --fail` so that a bad answer stops there.',
    };
  }
  for (const row of COMPLAINTS) {
    const captures = capture(row.pattern, message);
    if (!captures) continue;
    const meaning = row.explain(captures, hit);
    const exitedSo = hit.step.exitCode === (meaning.remedy?.kind === 'executable' ? NOT_EXECUTABLE : NOT_FOUND);
    return { ...meaning, strength: verdictIfLast(hit, exitedSo ? 25 : undefined), places: [scriptPlace(script, line)] };
  }
  return undefined;
}

export const shell: Reader = {
  name: 'shell',
  title: 'bash, sh and zsh',
  rules: [
    rule([': line ', 'sh: ', 'sh:1: ', 'sudo: ', ': not found', 'command not found: '], PREFIX, readComplaint),
    survivable(
      ['env: ', 'xargs: ', 'timeout: failed to run', 'nohup: failed to run'],
      /^(?:\/usr\/bin\/)?(?:env|xargs|timeout|nohup): (?:failed to run command )?['‘]?([^\s'’:]+)['’]?: No such file or directory/,
      (_, name) => missingCommand(name),
    ),
    survivable(
      ['executable file not found in', ' ENOENT', 'ommand not found: '],
      /exec: \\?"(?<executable>[^"\\]+)\\?": executable file not found|\bspawn(?:Sync)? (?<spawned>\S+) ENOENT|^[Cc]ommand not found: (?<command>\S+)$/,
      (hit) => missingCommand(hit.captures.join('')),
    ),
    clue(
      ['standard output: Broken pipe', 'write error: Broken pipe', "'standard output': Broken pipe"],
      /^(\w+): /,
      (hit) =>
        verdictIfLast(hit) === 'verdict' || hit.step.exitCode === 141
          ? {
              subtype: 'shell_syntax',
              cause: `${code(hit.captures[0])} wrote to a pipe whose reader had already finished, and \`pipefail\` makes that the step's failure.`,
              fix: `Feed the reader without a pipe, as in ${code(`reader < <(${hit.captures[0]} …)`)}, or turn \`pipefail\` off for that line, so that only the reader’s status counts.`,
            }
          : undefined,
    ),
    survivable(['not a TTY', '/dev/tty: No such device'], () => ({
      subtype: 'invalid_input',
      cause: 'The command wants a terminal, and a CI step has none.',
      fix: 'Run it non-interactively: drop `-t` from `docker run -it`, add `-T` to `docker compose exec`, or pass the answer as an option.',
    })),
  ],
};
