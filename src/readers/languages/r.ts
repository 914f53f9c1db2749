import { code, sentence } from '../../base/prose.js';
import { after, before, findFirst, place, toCaptures } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import {
  failedTest,
  lintError,
  missingLibrary,
  missingModule,
  missingPackage,
  sourceError,
  wrongRuntime,
} from '../common/findings.js';
import { opening, unwrapped, valueIn } from '../common/passages.js';

const END_OF_CHECK = /^(?:\* |❯ |Status: |\d+ errors? )/;

const DESCRIPTION = '`DESCRIPTION`';

function readTest(hit: Hit) {
  const [kind, path, line, column, test] = hit.captures;
  const report = after(hit, 25, /^ *(?:──|--|\[ FAIL|OK: |Backtrace:|══)/);
  const said = opening(report);
  return failedTest(test.replace(/ [─-]{2,200}$/, ''), unwrapped(said), {
    subtype: kind === 'Error' ? 'test_error' : findFirst(said, /^ *Snapshot of /) ? 'snapshot' : 'assertion',
    evidence: [...said, hit.line],
    block: [hit.line, ...report],
    places: path ? [{ ...place(path, line, column), within: 'tests/testthat' }] : [],
    tool: 'testthat',
  });
}

/** `R CMD check` shows only the end of a failed script's output, which may have lost the failure's own heading. */
function readTestScript(hit: Hit) {
  const [script] = hit.captures;
  const report = after(hit, 200, END_OF_CHECK);
  if (findFirst(report, /^ *(?:──|--) (?:\d+\. )?(?:Failure|Error)\b/)) return undefined;
  const error = findFirst(report, /^ *(?:\d+\. )?((?:Failure|Error)\b.*)/);
  return failedTest(script, error?.captures[0], {
    evidence: [hit.line, error?.line],
    block: [hit.line, ...report],
    places: [place(script)],
  });
}

function readCheck(hit: Hit) {
  const [check, result] = hit.captures;
  const report = after(hit, 30, END_OF_CHECK);
  // Failed tests and installs are followed by their own output.
  const isWrapper = /^(?:tests|whether package)/.test(check);
  const error = findFirst(report, /^ *Error\b/)?.line;
  const said = error ? [error] : opening(report);
  return {
    subtype: /Rd|documentation|manual|vignette/.test(check)
      ? 'docs_build'
      : check === 'examples'
        ? 'test_error'
        : 'policy_check',
    strength: isWrapper ? 'symptom' : result === 'ERROR' ? 'verdict' : 'clue',
    cause: `\`R CMD check\` gave ${result} for ${code(check)}: ${sentence(unwrapped(said))}`,
    fix: `Fix what the check of ${code(check)} lists, then confirm with \`devtools::check()\`.`,
    evidence: [hit.line, ...said],
    block: [hit.line, ...report],
  } as const;
}

export const r: Reader = {
  name: 'r',
  title: 'R, R CMD check, testthat and lintr',
  rules: [
    {
      cue: ['Failure (', 'Error ('],
      pattern: /^ *(?:(?:──|--) (?:\d+\. )?)?(Failure|Error) \('?([^\s:']+\.[Rr]):(\d+)(?::(\d+))?'?\): (.+)/,
      read: readTest,
    },
    {
      // Before testthat 3.
      cue: ['. Failure: ', '. Error: '],
      pattern: /^ *(?:──|--) \d+\. (Failure|Error): (.{1,400}?)(?: \(@(?:([^\s#]+)#(\d+)\).*|.*))?$/,
      read(hit) {
        const [kind, test, path, line] = hit.captures;
        return readTest({ ...hit, captures: toCaptures(['', kind, path, line, '', test]) });
      },
    },
    { cue: 'Running the tests in ', pattern: /tests in [‘']([^’']+)[’'] failed\.$/, read: readTestScript },
    { cue: ['... ERROR\n', '... WARNING\n'], pattern: /^[*❯] checking (.+) \.\.\. (ERROR|WARNING)$/, read: readCheck },
    {
      cue: ['there is no package called', 'required but not available: ', 'ERROR: dependenc'],
      pattern: /(?:called|available:|dependency|dependencies) [‘']([\w.]+)/,
      read: ({ captures: [name] }) => missingModule(name, DESCRIPTION),
    },
    {
      cue: 'Configuration failed ',
      pattern: /^Configuration failed (?:because (\S+) was not found|to find (?:the |one of )?'?([\w+-]+))/,
      read(hit) {
        const debian = findFirst(after(hit, 3), /^ \* deb: ([\w.+-]+)/);
        return (
          debian &&
          missingLibrary(hit.captures.join(''), 'An R package', {
            fix: `Install ${code(debian.captures[0])}, or this system's equivalent, in an earlier step.`,
            evidence: [hit.line, debian.line],
          })
        );
      },
    },
    {
      cue: 'ERROR: this R is version ',
      pattern: /version ([\d.]+), package [‘']([\w.]+)[’'] requires R +(\S.*)/,
      read: ({ captures: [running, name, required] }) =>
        wrongRuntime({ name: 'R', neededBy: code(name), required, running }),
    },
    {
      cue: ': unexpected ',
      pattern: /^ *(\S+\.[Rr]):(\d+):(\d+): (unexpected .+)/,
      read: (hit) =>
        findFirst(before(hit, 1), /^ *Error in /) &&
        sourceError('R', hit.captures[3], place(hit.captures[0], hit.captures[1], hit.captures[2]), {
          subtype: 'syntax',
        }),
    },
    {
      cue: "Can't find package called ",
      pattern: /called ([\w.]*\w)/,
      read: ({ captures: [name] }) => missingPackage(name, 'the configured repositories', DESCRIPTION),
    },
    {
      cue: '\nExecution halted',
      read(hit) {
        const start = hit.lines.slice(0, hit.index).findLastIndex(({ body }) => /^Error(?: in |:)/.test(body));
        const said =
          start < 0 || hit.index - start > 30
            ? []
            : hit.lines.slice(start, hit.index).filter(({ body }) => !body.startsWith('Calls:'));
        if (!said.length) return undefined;
        const message = unwrapped(said, 2).replace(/^Error:? /, '');
        return {
          subtype: 'uncaught_exception',
          strength: /Test failures|unit tests failed|R CMD check found|had non-zero exit status/.test(message)
            ? 'symptom'
            : 'verdict',
          cause: `R stopped on an error: ${sentence(message)}`,
          fix: `Fix the call ${code(valueIn(said, /^Error in (.+) :/) ?? message, 80)}, or what it is given.`,
          evidence: opening(said),
          block: [...said, hit.line],
        };
      },
    },
    {
      cue: '_linter] ',
      pattern: /^(\S+):(\d+):(\d+): \w+: \[(\w+)\] (.+)/,
      read: ({ captures: [path, line, column, rule, message] }) =>
        lintError(rule, message, place(path, line, column), { tool: 'lintr' }),
    },
  ],
};
