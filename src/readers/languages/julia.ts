import type { Finding } from '../../model/finding.js';
import { isProjects } from '../../model/frames.js';
import { conflict, unmet } from '../common/dependencies.js';
import { framesIn, testFailed, uncaught } from '../common/failures.js';
import { after, capture, findFirst, opening, place, unwrapped } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';

const FRAME = /(?:@ (?:[\w.]+ )?| at )(?<path>\S+\.jl):(?<line>\d+)/;

function readError(hit: Hit, text: string): Finding {
  const report = after(hit, 60, /^ERROR: /);
  const seen = {
    evidence: [hit.line, findFirst(report, /^in expression starting at/)?.line],
    block: [hit.line, ...report],
  };
  const unsatisfiable = capture(/^Unsatisfiable requirements detected for package (\w+)/, text)?.[0];
  if (unsatisfiable) return conflict('julia', [unsatisfiable], seen);
  const absent = capture(
    /(?:Package|Module) (?<absent>\w+) not found in current path|does not have (?<undeclared>\w+) in its dependencies/,
    text,
  );
  const [type, message = text] = capture(/^(?<type>\w+Error): (?<message>.+)/, text) ?? [];
  const thrown = { type, message, frames: framesIn(report, FRAME), unparsed: /^(?:ParseError|syntax):/.test(text) };
  return uncaught(hit, thrown, {
    ...seen,
    because: absent && unmet('module_not_found', absent.join(''), { manager: 'julia' }),
    strength: /^Some tests did not pass|errored during testing|^Failed to precompile/.test(text)
      ? 'symptom'
      : 'verdict',
  });
}

export const julia: Reader = {
  name: 'julia',
  title: 'Julia',
  rules: [
    rule(
      /^(?:(?<name>.+): )?(?<kind>Test Failed|Error During Test)(?: at (?<path>\S+):(?<line>\d+)|$)/,
      (hit, name, kind, path, line) => {
        const said = opening(
          after(hit, 6, /Stacktrace:|^\S/).filter(
            ({ body }) => !/Test threw exception|Got exception outside/.test(body),
          ),
        );
        // Before 1.0 the place was only in the stack.
        if (!path && !findFirst(said, /^ +Expression: /)) return undefined;
        return testFailed(hit, name || (path ? `${path}:${line}` : '@test'), {
          message: unwrapped(said),
          ending: kind === 'Test Failed' ? 'assertion' : 'test_error',
          evidence: [hit.line, ...said],
          block: [hit.line, ...after(hit, 30, /^(?!Stacktrace)\S/)],
          places: path
            ? [place(path, line)]
            : framesIn(after(hit, 30), FRAME).filter((frame) => isProjects(frame, hit.facts)),
        });
      },
    ),
    rule(
      [
        '\nERROR: LoadError: ',
        '\nERROR: ArgumentError: ',
        '\nERROR: UndefVarError',
        '\nERROR: MethodError',
        '\nERROR: Unsatisfiable requirements',
      ],
      /^ERROR: (?:LoadError: )*(.+)/,
      readError,
    ),
  ],
};
