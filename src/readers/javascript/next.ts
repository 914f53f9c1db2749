import { code, sentence } from '../../base/prose.js';
import type { Finding } from '../../model/finding.js';
import type { Place } from '../../model/place.js';
import { needsRuntime } from '../common/dependencies.js';
import { after, before, findFirst, place, valueIn } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';
import { knownException } from './exception.js';
import { bundlerNamed, typeError } from './rejected.js';
import { pathOf } from './stack.js';

const NEXT = bundlerNamed('Next.js', 'next build', 'compile');

export const next: Reader = {
  name: 'next',
  title: 'Next.js',
  rules: [
    rule(/^Type error: (.*)/, (hit, message) => {
      const at = placeAbove(hit);
      const passage = { evidence: [hit.line, hit.lines[hit.index - 1]], block: [hit.line, ...after(hit, 10)] };
      return at && typeError(hit, { message, at, ...passage });
    }),
    rule(
      [
        '\nError:   x ',
        '\nError:   × ',
        '\nError:\n',
        'Parsing ecmascript source code failed',
        'Ecmascript file had an error',
      ],
      compileError,
    ),
    rule(
      ['Error occurred prerendering page', 'Failed to collect page data for'],
      /(?:prerendering page "|page data for )([^\s"]+)/,
      pageError,
    ),
    rule(
      /using Node\.js (?<found>[\d.]*\d)\. For Next\.js, Node\.js version "?(?<wanted>.{1,80}?)"? is required/,
      (_, found, wanted) => needsRuntime('node', wanted.replace(' v', ''), { found, neededBy: 'next' }),
    ),
  ],
};

function placeAbove(hit: Hit): Place | undefined {
  const [path, line, column] =
    findFirst(before(hit, 1), /^(?<path>\S{1,300}\.[cm]?[jt]sx?)(?::(?<line>\d+):(?<column>\d+))?$/)?.captures ?? [];
  return path === undefined ? undefined : place(pathOf(path), line, column);
}

function compileError(hit: Hit): Finding | undefined {
  const at = placeAbove(hit);
  if (!at) return undefined;
  const block = [hit.line, ...after(hit, 15)];
  const message = findFirst(block, /^(?:Error:)? +[x×] (.*)/) ?? findFirst(block.slice(1), /^([A-Z].*)/);
  const line = valueIn(block, /(?:,-|╭─)\[.{1,300}:(\d+):\d+\]/);
  return NEXT(hit, {
    message: message?.captures[0] ?? hit.line.body,
    at: line ? place(at.path, line) : at,
    evidence: [message?.line, hit.lines[hit.index - 1], hit.line],
    block,
  });
}

function pageError(hit: Hit): Finding {
  // Node.js puts an error without a stack in brackets.
  const page = hit.line.body.startsWith('[') ? hit.captures[0].replace(/\]$/, '') : hit.captures[0];
  const nearby = hit.line.body.includes('prerendering') ? [...after(hit, 4), ...before(hit, 30)] : before(hit, 30);
  // The progress dots end without a line break, so an error can follow on their line.
  const thrown = findFirst(
    nearby,
    /^\s*(?:Collecting page data[\w ]{0,30}\.+)?(?:⨯ (?<hook>use\w+\(\).*)|\[?(?<error>\w{0,60}Error(?: \[\w+\])?: .*))/,
  );
  const message = thrown?.captures.join('');
  return {
    ...(knownException(message ?? '') ?? {
      subtype: 'uncaught_exception',
      cause: `The page ${code(page)} threw while Next.js was building it${message ? `: ${sentence(message)}` : '.'}`,
      fix: `Make ${code(page)} work at build time, where there is no browser and only the job's own variables and services, or render it on demand.`,
    }),
    evidence: [thrown?.line, hit.line],
  };
}
