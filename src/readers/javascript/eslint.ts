import { code } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import { after, before, capture, findAll, findFirst, nonBlank, place } from '../lines.js';
import type { Hit, Reader } from '../reader.js';
import { knownException } from './exception.js';
import { missingPackage } from './modules.js';
import { badConfig, violation } from './source-error.js';
import { fileHeading, isFixable, splitRow } from './stylish.js';

const ROW = /^\s*(\d+):(\d+) +(?:error|Error:|warning|Warning:) +(\S.*)/;
const STANDARD_ROW = /^ {2}(\S{1,300}):(\d+):(\d+): (.{1,600}?)(?: \(([\w@/-]+)\))?$/;
const WARNING = /^\s*\d+:\d+ +(?:warning|Warning:) /;

export const eslint: Reader = {
  name: 'eslint',
  title: 'ESLint, Standard, TSLint and JSHint',
  rules: [
    // `next lint` writes `Error:` where ESLint's own formatter writes `error`.
    { cue: ['  error  ', '  Error: '], pattern: ROW, read: row },
    { cue: 'ESLint found too many warnings', pattern: /maximum: (\d+)/, read: tooManyWarnings },
    {
      cue: ', Error - ',
      pattern: /^(\S.{0,300}): line (\d+), col (\d+), Error - (.{1,600}?)(?: \(([\w@/-]+)\))?$/,
      read: oneLine,
    },
    { cue: ' [Error/', pattern: /^(\S{1,300}):(\d+):(\d+): (.{1,600}) \[Error\/([\w@/-]+)\]$/, read: oneLine },
    { cue: ['.js:', '.jsx:', '.mjs:', '.cjs:'], pattern: STANDARD_ROW, read: standard },
    {
      cue: '\nERROR: ',
      pattern: /^ERROR: (?:\(([\w-]+)\) )?(\S{1,300}\.tsx?)(?::(\d+):(\d+) -|\[(\d+), (\d+)\]:) (.+)/,
      read(hit) {
        const [rule, path, line, column, oldLine, oldColumn, message] = hit.captures;
        const at = place(path, line || oldLine, column || oldColumn);
        return { ...violation(hit, { linter: 'TSLint', rule, message, place: at }), tool: 'tslint' };
      },
    },
    {
      cue: '.js: line ',
      pattern: /^(\S{1,300}): line (\d+), col (\d+), (?!Error - |Warning - )(.+)/,
      read: (hit) => ({ ...oneLine(hit, 'JSHint'), tool: 'jshint' }),
    },
    { cue: '  Line ', pattern: /^ {2}Line (\d+)(?::(\d+))?: +(\S.*)/, read: createReactApp },
    { cue: 'Oops! Something went wrong!', read: crash },
  ],
};

function row(hit: Hit): Stated | undefined {
  const heading = fileHeading(hit);
  if (!heading) return undefined;
  const [line, column, text] = hit.captures;
  const at = place(heading.body.trim(), line, column);
  const command = isFixable(hit) ? 'npx eslint --fix .' : undefined;
  return {
    ...violation(hit, { linter: 'ESLint', ...splitRow(text), place: at, command }),
    evidence: [hit.line, heading],
    block: [heading, hit.line],
  };
}

function standard(hit: Hit): Stated | undefined {
  if (!findFirst(before(hit, 500), /^(?:semi)?standard: (?:Use|Semicolons) /)) return undefined;
  return { ...oneLine(hit, 'Standard'), tool: 'standard' };
}

function oneLine(hit: Hit, linter = 'ESLint'): Stated {
  const [path, line, column, message, rule] = hit.captures;
  return violation(hit, { linter, rule, message, place: place(path, line, column) });
}

/** Create React App prints errors and warnings alike, and fails on both when `CI` is set. */
function createReactApp(hit: Hit): Stated | undefined {
  return findFirst(before(hit, 500), /^Failed to compile/) && row(hit);
}

function tooManyWarnings(hit: Hit): Stated | undefined {
  // The closing lines go to another stream than the rows, so they may come first.
  const warnings = findAll(hit.lines.slice(Math.max(0, hit.index - 2000), hit.index + 200), WARNING).map(
    ({ line }) => line,
  );
  const [first] = warnings;
  const captures = capture(ROW, first?.body);
  const finding = first && captures && row({ ...hit, line: first, index: hit.lines.indexOf(first), captures });
  return (
    finding && {
      ...finding,
      cause: `${finding.cause} It is a warning, and \`--max-warnings\` allows ${hit.captures[0]}.`,
      evidence: [first, hit.line, ...warnings.slice(1, 4)],
      block: [...warnings.slice(0, 30), hit.line],
    }
  );
}

function crash(hit: Hit): Stated | undefined {
  const block = after(hit, 25);
  const [line, next] = nonBlank(block).filter(({ body }) => !/^ESLint: \d/.test(body));
  if (!line) return undefined;
  const message = line.body.endsWith(':') ? `${line.body} ${next?.body ?? ''}` : line.body;
  return {
    ...explainCrash(message, findFirst(block, /^ESLint: (\S+)/)?.captures[0] ?? ''),
    evidence: [line, next],
    block,
  };
}

function explainCrash(message: string, version: string): Stated {
  if (message.includes("couldn't find an eslint.config")) {
    return {
      subtype: 'api_incompatible',
      strength: 'verdict',
      cause: `ESLint ${version} reads \`eslint.config.js\` and no longer \`.eslintrc\`, and the project has no such file.`,
      fix: 'Create `eslint.config.js`, for example with `npx @eslint/migrate-config .eslintrc.json`, or stay on ESLint 8 until then.',
      remedy: { kind: 'dependency', registry: 'npm', name: 'eslint' },
    };
  }
  const [plugin] = capture(/couldn't find the plugin "([^"]+)"/, message) ?? [];
  if (plugin) return missingPackage(plugin);
  const [config] = capture(/couldn't find the config "(\w[\w-]*)" to extend/, message) ?? [];
  if (config) return missingPackage(config.startsWith('eslint-config-') ? config : `eslint-config-${config}`);
  const [pattern] = capture(/No files matching the pattern "([^"]+)"/, message) ?? [];
  if (pattern) {
    return {
      subtype: 'wrong_path',
      strength: 'verdict',
      cause: `ESLint was told to check ${code(pattern)}, which matches no file.`,
      fix: `Correct ${code(pattern)} in the lint command, or the step's \`working-directory\`.`,
    };
  }
  return knownException(message) ?? badConfig('ESLint', message, 'the ESLint configuration or its plugins');
}
