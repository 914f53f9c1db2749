// Failures of a pytest run as a whole.
import { code, sentence } from '../../base/prose.js';
import { shellWord } from '../../base/shell.js';
import { baseName } from '../../model/paths.js';
import type { Finding, Stated } from '../../model/finding.js';
import { isProjects } from '../../model/frames.js';
import { after, before, capture } from '../lines.js';
import type { Hit, Rule } from '../reader.js';
import { inEnvironment, namedTest } from './failed-test.js';
import { failureOf } from './failure.js';
import { readSection } from './pytest-stack.js';
import { FRAME, framesIn, parseException } from './stack.js';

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
  { cue: ' while loading conftest ', pattern: /^\w+ while loading conftest '([^']+)'/, read: readConftest },
  {
    cue: 'error: unrecognized arguments: ',
    pattern: /^\S+ error: unrecognized arguments: ([^\s=]+)/,
    read: readOption,
  },
  { cue: '+ Timeout +', pattern: /\+ Timeout \+{5}/, read: readTimeout },
  {
    cue: ['ERROR: file or directory not found: ', 'ERROR: file not found: ', 'ERROR: not found: '],
    pattern: /not found: (.+)/,
    read: ({ captures: [path] }) => ({
      subtype: 'wrong_path',
      strength: 'verdict',
      subjects: [path],
      cause: `pytest was told to run ${code(path)}, which does not exist.`,
      fix: `Correct ${code(path)} in the pytest command, or the step's \`working-directory\`.`,
    }),
  },
  {
    cue: ['no tests ran in ', ' deselected in '],
    read: ({ step, line }) =>
      step.exitCode === NO_TESTS_EXIT_CODE
        ? {
            subtype: 'no_tests',
            strength: 'verdict',
            cause: line.body.includes('deselected')
              ? 'The `-k` or `-m` filter deselected every test, so pytest exited with code 5.'
              : 'pytest collected no tests, so it exited with code 5.',
            fix: 'Point pytest at files named `test_*.py` that hold `test_*` functions, and check `testpaths` and any `-k` or `-m` filter.',
          }
        : undefined,
  },
  {
    cue: ['\nERROR: /', '\nERROR: Unknown config option', '\nERROR: Missing required plugins'],
    pattern: /^ERROR: (?:(?<path>\S+(?:pyproject\.toml|(?:pytest|tox)\.(?:ini|toml)|setup\.cfg))(?::\d+)?: |(?=[UM]))(?<message>.+)/,
    read: ({ captures: [path, message] }) => ({
      subtype: message.includes('minversion')
        ? 'runtime_version'
        : message.includes('required plugins')
          ? 'module_not_found'
          : 'build_config',
      strength: 'verdict',
      cause: `pytest rejected its configuration: ${sentence(message)}`,
      fix: `Correct that setting${path && ` in ${code(baseName(path))}`}, or install the plugin or the version of pytest that it needs.`,
      places: [path ? { path } : undefined],
    }),
  },
  {
    cue: 'ERROR: Wrong expression passed to ',
    pattern: /passed to '(?<option>-\w)': (?<message>.+)/,
    read: ({ captures: [option, message] }) => ({
      subtype: 'invalid_input',
      strength: 'verdict',
      cause: `pytest cannot parse the expression after ${code(option)}: ${sentence(message)}`,
      fix: `Correct the expression after ${code(option)}, and check that no variable in it is empty.`,
    }),
  },
  {
    cue: '_pytest.outcomes.Exit: ',
    pattern: /^!+ _pytest\.outcomes\.Exit: (.+) !+$/,
    read: ({ captures: [reason] }) => ({
      subtype: 'test_error',
      strength: 'verdict',
      cause: `A test or a hook called \`pytest.exit\`: ${sentence(reason)}`,
      next: `Find the \`pytest.exit\` call that says ${code(reason, 80)}, and meet the condition that it checks.`,
    }),
  },
  {
    cue: '\nINTERNALERROR> ',
    pattern: /^INTERNALERROR> ([\w.]+(?:Error|Exception|Warning)\b.*)/,
    read(hit) {
      const exception = parseException(hit.captures[0]);
      const stack = before(hit, 400, /^(?!INTERNALERROR>)/).map((line) => ({
        ...line,
        body: line.body.slice('INTERNALERROR>'.length),
      }));
      const frames = framesIn(stack.reverse()).reverse();
      return exception && { kind: 'exception', thrown: { ...exception, frames }, strength: 'verdict' };
    },
  },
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
    strength: 'verdict',
    evidence: [raised.line, hit.line],
    block: [hit.line, ...lines],
    reproduce: inEnvironment(hit, 'pytest --collect-only'),
  };
}

function readOption(hit: Hit): Stated | undefined {
  if (!after(hit, 3).some(({ body }) => /^\s+(?:inifile|rootdir):/.test(body))) return undefined;
  const [option] = hit.captures;
  const plugin = PLUGIN_OPTIONS.find(([pattern]) => pattern.test(option))?.[1];
  if (!plugin) {
    return {
      subtype: 'invalid_input',
      strength: 'verdict',
      cause: `pytest does not know the option ${code(option)}.`,
      fix: `Correct ${code(option)} in the command or in \`addopts\`, or install the plugin that adds it.`,
    };
  }
  return {
    subtype: 'module_not_found',
    strength: 'verdict',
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
  const frames = framesIn(stack).reverse();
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
