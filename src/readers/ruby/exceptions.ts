import { code, sentence } from '../../base/prose.js';
import type { LogLine } from '../../model/log.js';
import type { Stated } from '../../model/finding.js';
import { after, before, findFirst, place } from '../lines.js';
import type { Reader } from '../reader.js';
import { missingCommand } from '../common/commands.js';
import { missingModule, sourceError, spot } from '../common/findings.js';
import { valueIn } from '../common/passages.js';
import { rubyFrames } from './backtrace.js';

function uncaught(type: string, message: string, headline: LogLine, block: LogLine[]): Stated {
  const places = rubyFrames(block);
  const where = places[0] ? ` at ${spot(places[0])}` : '';
  const similar = valueIn(block, /^Did you mean\? +(\S+)/);
  return {
    subtype: 'uncaught_exception',
    // These only pass on the failure of a command that Ruby ran, or of a tool that has its own reader.
    strength:
      /^(?:Command failed with|Could not find |can't find gem bundler |You have already activated)/.test(message) ||
      /^(?:Bundler|Liquid)::/.test(type)
        ? 'symptom'
        : 'verdict',
    cause: `Ruby raised ${code(type)}${where}: ${sentence(message)}`,
    fix: similar
      ? `Use ${code(similar)}${where}, if that was meant.`
      : `Fix the code or input that raises ${code(type)}${where}.`,
    evidence: [headline, ...block.filter((line) => line !== headline && rubyFrames([line]).length).slice(0, 2)],
    block,
    places,
  };
}

export const rubyExceptions: Reader = {
  name: 'ruby',
  title: 'Ruby exceptions and Rake',
  rules: [
    {
      cue: [':in `', ":in '"],
      pattern: /^\S+:\d+:in [`'][^']*': (.+) \(([A-Z][\w:]*)\)$/,
      read(hit) {
        const [message, type] = hit.captures;
        if (type === 'SyntaxError') return undefined;
        // Ruby 2.5 to 2.7 print the frames first, outermost at the top.
        const block = [hit.line, ...before(hit, 60, /^(?!\s+\d+: from )/), ...after(hit, 60, /^(?!\s|$|Did you mean)/)];
        return uncaught(type, message, hit.line, block);
      },
    },
    {
      cue: ['\nrake aborted!', '\nrails aborted!', '\nbin/rails aborted!'],
      read(hit) {
        const report = after(hit, 60, /^Tasks: |^\(See full trace/);
        const error = findFirst(report, /^(?:([A-Z][\w:]*): )?(\S.*)/);
        if (!error || error.captures[0] === 'SyntaxError') return undefined;
        const [type, message] = error.captures;
        const absent = valueIn([error.line], /^Command failed with status \(127\): \[([\w./-]*\w)[ \]]/);
        if (absent) return { ...missingCommand(absent), strength: 'clue', evidence: [error.line], tool: 'rake' };
        const task = valueIn([error.line], /Don't know how to build task '([^']+)'/);
        if (!task)
          return { ...uncaught(type || 'RuntimeError', message, error.line, [hit.line, ...report]), tool: 'rake' };
        return {
          subtype: 'script_not_found',
          strength: 'verdict',
          cause: `The Rakefile defines no task ${code(task)}.`,
          fix: `Define ${code(task)}, or call one that \`rake --tasks\` lists.`,
          evidence: [error.line],
          tool: 'rake',
        };
      },
    },
    {
      cue: 'No such file or directory - ',
      pattern: /directory - ([\w.+-]+)(?: \(Errno::ENOENT\))?$/,
      read: (hit) =>
        findFirst([hit.line, ...after(hit, 1)], /:in [`'](?:\w+[#.])?(?:`|spawn|system|exec|popen)'/) && {
          ...missingCommand(hit.captures[0]),
          strength: 'clue',
        },
    },
    {
      cue: 'cannot load such file -- ',
      pattern: /such file -- (\S+)/,
      read(hit) {
        const [module] = hit.captures;
        const places = rubyFrames([hit.line, ...after(hit, 12)]);
        if (!/^(?:[/.]|\w:)/.test(module))
          return missingModule(module, 'the `Gemfile`', {
            places,
            remedy: { kind: 'undeclared', registry: 'gem', module },
          });
        return sourceError('Ruby', `it requires ${code(module)}, which does not exist`, places[0], {
          strength: 'clue',
          fix: `Correct the path ${code(module)}, or commit or build that file.`,
        });
      },
    },
    {
      cue: ': syntax error',
      pattern: /(?:^|\s)([^\s:]{1,300}(?:\.rb|\.rake|\.gemspec|Rakefile|Gemfile)):(\d+): (syntax error.*)/,
      read(hit) {
        const [path, line, message] = hit.captures;
        const detail = findFirst(after(hit, 10), /^ +\| +\^~* (.+)/);
        return sourceError('Ruby', detail?.captures[0] ?? message, place(path, line), {
          subtype: 'syntax',
          evidence: [hit.line, detail?.line],
        });
      },
    },
    {
      cue: ': [BUG] ',
      pattern: /^(\S+):(\d+): \[BUG\] (.+)/,
      read: ({ captures: [path, line, message] }) => ({
        subtype: 'crash',
        strength: 'verdict',
        cause: `The Ruby interpreter crashed at ${spot(place(path, line))}: ${sentence(message)}`,
        fix: 'Rebuild or update the native extension that this line calls, and clear any gem cache made for another Ruby.',
        places: [place(path, line)],
      }),
    },
  ],
};
