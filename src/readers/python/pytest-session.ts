// Failures of a pytest run as a whole.
import { code, sentence } from '../../base/prose.js';
import { shellWord } from '../../base/shell.js';
import type { Finding, Stated } from '../../model/finding.js';
import { isProjects } from '../../model/frames.js';
import { baseName } from '../../model/paths.js';
import { missingPath } from '../common/commands.js';
import { after, before, capture } from '../lines.js';
import { rule, type Hit, type Rule } from '../reader.js';
import { inEnvironment, namedTest } from './failed-test.js';
import { failureOf } from './failure.js';
import { readSection } from './pytest-stack.js';
import { FRAME, parseException, pythonFrames } from './stack.js';

const NO_TESTS_EXIT_CODE = 5;
const PLUGIN_OPTIONS: readonly (readonly [RegExp, string])[] = [
  [/^--(?:no-)?cov/, 'pytest-cov'],
  [/^(?:-n|--numprocesses|--dist)/, 'pytest-xdist'],
  [/^--timeout/, 'pytest-timeout'],
  [/^--reruns/, 'pytest-rerunfailures'],
  [/^--asyncio/, 'pytest-asyncio'],
  [/^--benchmark/, 'pytest-benchmark'],
  [/^--html/, 'pytest-html'],
  [/^--(?:ds|reuse-db)/, 'pytest-django'],
];

export const sessionRules: readonly Rule[] = [
  rule(/^\w+ while loading conftest '([^']+)'/, readConftest),
  rule(/^\S+ error: unrecognized arguments: ([^\s=]+)/, readOption),
  rule(/\+ Timeout \+{5}/, readTimeout),
  rule(
    ['ERROR: file or directory not found: ', 'ERROR: file not found: ', 'ERROR: not found: '],
    /not found: (.+)/,
    (_, path) => missingPath('pytest', path),
  ),
  rule(['no tests ran in ', ' deselected in '], ({ step, line }) =>
    step.exitCode === NO_TESTS_EXIT_CODE
      ? {
          subtype: 'no_tests',
          cause: line.body.includes('deselected')
            ? 'The `-k` or `-m` filter deselected every test, so pytest exited with code 5.'
            : 'pytest collected no tests, so it exited with code 5.',
          fix: 'Point pytest at files named `test_*.py` that hold `test_*` functions, and check `testpaths` and any `-k` or `-m` filter.',
        }
      : undefined,
  ),
  rule(
    ['\nERROR: /', '\nERROR: Unknown config option', '\nERROR: Missing required plugins'],
    /^ERROR: (?:(?<path>\S+(?:pyproject\.toml|(?:pytest|tox)\.(?:ini|toml)|setup\.cfg))(?::\d+)?: |(?=[UM]))(?<message>.+)/,
    (_, path, message) => ({
      subtype: message.includes('minversion')
        ? 'runtime_version'
        : message.includes('required plugins')
          ? 'module_not_found'
          : 'build_config',
      cause: `pytest rejected its configuration: ${sentence(message)}`,
      fix: `Correct that setting${path && ` in ${code(baseName(path))}`}, or install the plugin or the version of pytest that it needs.`,
      places: [path ? { path } : undefined],
    }),
  ),
  rule(/ERROR: Wrong expression passed to '(?<option>-\w)': (?<message>.+)/, (_, option, message) => ({
    subtype: 'invalid_input',
    cause: `pytest cannot parse the expression after ${code(option)}: ${sentence(message)}`,
    fix: `Correct the expression after ${code(option)}, and check that no variable in it is empty.`,
  })),
  rule(/^!+ _pytest\.outcomes\.Exit: (.+) !+$/, (_, reason) => ({
    subtype: 'test_error',
    cause: `A test or a hook called \`pytest.exit\`: ${sentence(reason)}`,
    next: `Find the \`pytest.exit\` call that says ${code(reason, 80)}, and meet the condition that it checks.`,
  })),
  rule(/^INTERNALERROR> ([\w.]+(?:Error|Exception|Warning)\b.*)/, (hit) => {
    const exception = parseException(hit.captures[0]);
    const stack = before(hit, 400, /^(?!INTERNALERROR>)/).map((line) => ({
      ...line,
      body: line.body.slice('INTERNALERROR>'.length),
    }));
    const frames = pythonFrames(stack.reverse()).reverse();
    return exception && { kind: 'exception', thrown: { ...exception, frames } };
  }),
];

function readConftest(hit: Hit): Finding | undefined {
  const lines = after(hit, 200, /^$/);
  const raised = readSection(lines);
  if (!raised) return undefined;
  const { thrown = raised, because } = failureOf(raised, hit.facts);
  return {
    kind: 'exception',
    thrown,
    because,
    evidence: [raised.line, hit.line],
    block: [hit.line, ...lines],
    reproduce: inEnvironment(hit, 'pytest --collect-only'),
  };
}

function readOption(hit: Hit, option: string): Stated | undefined {
  if (!after(hit, 3).some(({ body }) => /^\s+(?:inifile|rootdir):/.test(body))) return undefined;
  const plugin = PLUGIN_OPTIONS.find(([pattern]) => pattern.test(option))?.[1];
  if (!plugin) {
    return {
      subtype: 'invalid_input',
      cause: `pytest does not know the option ${code(option)}.`,
      fix: `Correct ${code(option)} in the command or in \`addopts\`, or install the plugin that adds it.`,
    };
  }
  return {
    subtype: 'module_not_found',
    cause: `pytest does not know the option ${code(option)}, because the plugin ${code(plugin)} is not installed.`,
    fix: `Add ${code(plugin)} to the test dependencies that this job installs.`,
    remedy: { kind: 'undeclared', registry: 'pypi', module: plugin },
  };
}

/** pytest-timeout's thread method dumps the stacks and exits, so no report follows. */
function readTimeout(hit: Hit): Finding | undefined {
  const dump = after(hit, 2000, /\+ Timeout \+{5}/);
  const main = dump.findIndex(({ body }) => body.includes('Stack of MainThread'));
  if (main < 0) return undefined;
  const stack = after({ lines: dump, index: main }, 400, /^~+ /);
  const frames = pythonFrames(stack).reverse();
  const test = frames.find(({ name }) => name?.startsWith('test'))?.name;
  return {
    ...namedTest(test ?? 'pytest', hit),
    ending: 'test_timeout',
    message: 'pytest-timeout ended the run',
    evidence: [hit.line, stack.findLast(({ body }) => isProjects({ path: capture(FRAME, body)?.[0] ?? '' }))],
    block: [hit.line, ...dump],
    places: frames.filter((frame) => isProjects(frame)),
    reproduce: inEnvironment(hit, test ? `pytest -k ${shellWord(test)}` : 'pytest'),
  };
}
