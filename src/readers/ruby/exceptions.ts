import { commandLine } from '../../base/shell.js';
import type { Thrown } from '../../model/facts/exception.js';
import type { Stated, Strength } from '../../model/finding.js';
import { isProjects } from '../../model/frames.js';
import { noTask } from '../common/builds.js';
import { checker } from '../common/checker.js';
import { missingCommand } from '../common/commands.js';
import { unmet } from '../common/dependencies.js';
import { chained, uncaught, type Uncaught } from '../common/failures.js';
import { after, before, below, findAll, findFirst, place, valueIn } from '../lines.js';
import { clue, rule, type Hit, type Reader } from '../reader.js';
import { raised, rubyFrames } from './backtrace.js';

const rejected = checker('Ruby', 'syntax');

const NO_RAKEFILE: Stated = {
  subtype: 'script_not_found',
  tool: 'rake',
  cause: 'The step runs Rake, and there is no `Rakefile` in its directory or above.',
  fix: "Set the step's `working-directory` to the folder of the `Rakefile`, or run the project's own test command.",
};

const HEAD = /^\S+:\d+:in [`'][^']*': (?<message>.+) \((?<type>[A-Z][\w:]*)\)$/;

/** Some only pass on the failure of a command that Ruby ran, or of a tool that has its own reader. */
function strengthOf({ type = '', message }: Thrown): Strength {
  const passesOn = /^(?:Command failed with|Could not find |can't find gem bundler |You have already activated)/;
  return passesOn.test(message) || /^(?:Bundler|Liquid)::/.test(type) ? 'symptom' : 'verdict';
}

/** Ruby prints each cause right below the backtrace of the exception that it led to. */
function readChain(hit: Hit): Uncaught | undefined {
  if (hit.captures[1] === 'SyntaxError' || findFirst(before(hit, 1), /^\s+from \S+:\d/)) return undefined;
  // Ruby 2.5 to 2.7 print the frames first, outermost at the top.
  const rest = after(hit, 120, /^(?!\s|$|Did you mean|\S+:\d+:in )/);
  const block = [hit.line, ...before(hit, 60, /^(?!\s+\d+: from )/), ...rest];
  const heads = findAll(block, HEAD);
  const thrown = chained(
    heads.map(({ line, captures: [message, type] }) => raised(type, message, [line, ...below(block, line, 120, HEAD)])),
  );
  return thrown && uncaught(hit, thrown, { strength: strengthOf(thrown), evidence: [heads.at(-1)?.line], block });
}

export const rubyExceptions: Reader = {
  name: 'ruby',
  title: 'Ruby exceptions and Rake',
  rules: [
    rule(HEAD, readChain),
    rule(['\nrake aborted!', '\nrails aborted!', '\nbin/rails aborted!'], (hit) => {
      const report = after(hit, 60, /^Tasks: |^\(See full trace/);
      const error = findFirst(report, /^(?:(?<type>[A-Z][\w:]*): )?(?<message>\S.*)/);
      if (!error || error.captures[0] === 'SyntaxError') return undefined;
      const [type, message] = error.captures;
      const absent = valueIn([error.line], /^Command failed with status \(127\): \[([\w./-]*\w)[ \]]/);
      if (absent) return { ...missingCommand(absent), strength: 'clue', evidence: [error.line], tool: 'rake' };
      if (message.startsWith('No Rakefile found')) return { ...NO_RAKEFILE, evidence: [error.line] };
      const task = valueIn([error.line], /Don't know how to build task '([^']+)'/);
      const thrown = raised(type || undefined, message, report);
      if (!task)
        return uncaught(hit, thrown, { strength: strengthOf(thrown), evidence: [error.line], report, tool: 'rake' });
      return {
        ...noTask('The Rakefile', 'task', task, { list: 'rake --tasks' }),
        evidence: [error.line],
        tool: 'rake',
      };
    }),
    clue(
      /No such file or directory - ([\w.+-]+)(?: \(Errno::ENOENT\))?$/,
      (hit, name) =>
        findFirst([hit.line, ...after(hit, 1)], /:in [`'](?:\w+[#.])?(?:`|spawn|system|exec|popen)'/) &&
        missingCommand(name),
    ),
    rule(/cannot load such file -- (\S+)/, (hit, module) => {
      const places = rubyFrames([hit.line, ...after(hit, 12)]).filter((frame) => isProjects(frame, hit.facts));
      if (!/^(?:[/.]|\w:)/.test(module))
        return unmet('module_not_found', module, { registry: 'gem', strength: 'clue', places });
      return rejected(hit, {
        message: `${module}: No such file or directory`,
        check: 'compile',
        strength: 'clue',
        places,
      });
    }),
    rule(
      /(?:^|\s)(?<path>[^\s:]{1,300}(?:\.rb|\.rake|\.gemspec|Rakefile|Gemfile)):(?<line>\d+): (?<message>syntax error.*)/,
      (hit, path, line, message) => {
        const detail = findFirst(after(hit, 10), /^ +\| +\^~* (.+)/);
        const reproduce = commandLine('ruby -c', path);
        return rejected(hit, {
          message: detail?.captures[0] ?? message,
          at: place(path, line),
          evidence: [hit.line, detail?.line],
          reproduce,
        });
      },
    ),
    rule(/^(?<path>\S+):(?<line>\d+): \[BUG\] (?<message>.+)/, (hit, path, line, message) =>
      uncaught(hit, { message, frames: [place(path, line)] }, { crashed: true }),
    ),
  ],
};
