import type { Candidate } from '../../../model/candidate.js';
import { baseName } from '../../../model/paths.js';
import type { Link } from '../../../model/suspect.js';
import { lineAt } from '../../fix/edit.js';
import { stepsOf, type Site } from '../../fix/workflow/site.js';
import { children } from '../../fix/yaml.js';
import type { Clues } from '../clues.js';
import type { Inquiry, Lead } from '../inquiry.js';
import type { Part } from '../parts.js';

const WEIGHTS = { step: 0.6, script: 0.5, configuration: 0.45, job: 0.35 };
/** A failure that lies in the project's code is seldom the fault of how it was run. */
const IN_CODE = 0.6;
/** A part that is longer than this, such as a new workflow, is narrowed to where the step starts. */
const LONG = 8;
/** The files that set a tool up, where they are not named after it. */
const CONFIGURATIONS: Partial<Record<string, RegExp>> = {
  tsc: /tsconfig/,
  maven: /pom\.xml$/,
  cmake: /CMakeLists/,
  'golangci-lint': /golangci/,
};

type Setup = Extract<Link, { kind: 'setup' }>['of'];
type Range = readonly [from: number, to: number];

interface Ranges {
  path: string;
  job: Range;
  step: Range;
}

/** The parts that edited the failing step or its job, a script that it runs, or the failing tool's configuration. */
export function bySetup({ failure, spots }: Clues, { parts, scene }: Inquiry): Lead[] {
  const { script, title, inputs } = failure.seen.step;
  const run = new Set([title, ...script, ...Object.values(inputs)].join('\n').split(/[^\w.@+-]+/));
  const ranges = scene.site && rangesOf(scene.site);
  const share = failure.test || spots.some(({ line }) => line) ? IN_CODE : 1;

  return parts.flatMap((part): Lead[] => {
    const of = part.role === 'workflow' ? inWorkflow(part, script, ranges) : inFile(part, failure, run);
    if (!of) return [];
    const isLong = of === 'step' && part.added.length > LONG;
    const start = isLong ? part.added.find(({ line }) => ranges && line >= ranges.step[0]) : undefined;
    return [{ part, link: { kind: 'setup', of }, weight: WEIGHTS[of] * share, line: start?.line }];
  });
}

function inWorkflow(
  { file, line, end, added }: Part,
  script: readonly string[],
  ranges: Ranges | undefined,
): Setup | undefined {
  const isEchoed = (text: string) =>
    script.some((command) => command.trim().includes(' ') && text.includes(command.trim()));
  if (!ranges) return added.some(({ text }) => isEchoed(text)) ? 'step' : undefined;
  const overlaps = ([from, to]: Range) => file.path === ranges.path && line <= to && end >= from;
  // Later steps never ran.
  return overlaps(ranges.step)
    ? 'step'
    : overlaps([ranges.job[0], ranges.step[1] || ranges.job[1]])
      ? 'job'
      : undefined;
}

/** `run` holds the words of the step's commands. */
function inFile({ file, role, lines, hunk }: Part, { tool }: Candidate, run: ReadonlySet<string>): Setup | undefined {
  const name = baseName(file.path);
  if (role === 'document' || role === 'lockfile' || role === 'test') return undefined;
  if (name === 'package.json') {
    const isRun = ({ text }: { text: string }) => run.has(/^\s*"([\w-]+)": "[a-z]/.exec(text)?.[1] ?? '\n');
    return ['npm', 'pnpm', 'yarn', 'bun'].some((manager) => run.has(manager)) && lines.some(isRun)
      ? 'script'
      : undefined;
  }
  if (run.has(name) || (name === 'Makefile' && run.has('make'))) return 'script';
  if (role === 'source' && !/config|rc\./.test(name)) return undefined;
  const isNamed =
    CONFIGURATIONS[tool]?.test(name) ??
    name
      .toLowerCase()
      .split(/rc\b|[._-]/)
      .includes(tool);
  const isSection = hunk.lines.some(({ text }) => text.startsWith(`[tool.${tool}`));
  return isSection || isNamed ? 'configuration' : undefined;
}

/** The lines of the failed job, and of its failed step. */
function rangesOf({ workflow, job, step }: Site): Ranges {
  const rangeOf = (offset: number, siblings: readonly { offset: number }[], limit: number): Range => {
    const next = siblings.find((each) => each.offset > offset);
    return [lineAt(workflow.text, offset).number, next ? lineAt(workflow.text, next.offset).number - 1 : limit];
  };
  const ofJob = rangeOf(job.offset, children(workflow.root).flatMap(children), Infinity);
  return { path: workflow.path, job: ofJob, step: step ? rangeOf(step.offset, stepsOf(job), ofJob[1]) : [0, 0] };
}
