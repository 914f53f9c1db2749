import { baseName } from '../../../model/paths.js';
import type { Link } from '../../../model/suspect.js';
import { typeOf } from '../../../schema/taxonomy.js';
import { lineAt } from '../../fix/edit.js';
import { stepsOf, type Site } from '../../fix/workflow/site.js';
import { children } from '../../fix/yaml.js';
import type { Clues } from '../clues.js';
import type { Inquiry, Lead } from '../inquiry.js';
import type { Part } from '../parts.js';
import { rarityOf, wordsOf } from '../words.js';

const WEIGHTS = { step: 0.6, job: 0.35, script: 0.5, configuration: 0.45 };
/** A failure that lies in the project's code is seldom the fault of how it was run. */
const WITH_PLACE = 0.6;
/** The files that set a tool up, where they are not named after it. */
const CONFIGURATIONS: Partial<Record<string, RegExp>> = {
  tsc: /tsconfig/,
  maven: /pom\.xml$/,
  cmake: /CMakeLists/,
  'golangci-lint': /golangci/,
};

type Setup = Extract<Link, { kind: 'setup' }>['of'];

/** The parts that edited the failing step, a script that it runs, or the failing tool's configuration. */
export function bySetup(clues: Clues, { parts, scene }: Inquiry): Lead[] {
  const { failure, spots } = clues;
  const { script, title, inputs } = failure.seen.step;
  const commands = [title, ...script, ...Object.values(inputs)].join('\n');
  const run = new Set(commands.split(/[^\w.@+-]+/));
  const ranges = scene.site && rangesOf(scene.site);
  const isInCode = failure.test !== undefined || spots.some(({ line }) => line !== undefined);

  const setupOf = (part: Part): Setup | undefined => {
    const { path } = part.file;
    if (part.role === 'workflow') {
      if (!ranges)
        return part.added.some(({ text }) => script.some((line) => line.length > 8 && text.includes(line.trim())))
          ? 'step'
          : undefined;
      const overlaps = ([from, to]: Range) => part.line <= to && part.end >= from;
      if (path !== scene.site?.workflow.path) return undefined;
      return overlaps(ranges.step) ? 'step' : overlaps(ranges.job) && !isInCode ? 'job' : undefined;
    }
    if (part.role === 'document' || part.role === 'lockfile' || part.role === 'test') return undefined;
    const name = baseName(path);
    if (run.has(name) || (name === 'Makefile' && run.has('make'))) return 'script';
    if (name === 'package.json') {
      const isRun = part.added.some(({ text }) => run.has(/^\s*"([\w-]+)": "[a-z]/.exec(text)?.[1] ?? ''));
      return isRun ? 'script' : undefined;
    }
    const isTools =
      CONFIGURATIONS[failure.tool]?.test(name) ??
      name
        .toLowerCase()
        .split(/rc\b|[._-]/)
        .includes(failure.tool);
    const isSection = part.hunk.lines.some(({ text }) => text.startsWith(`[tool.${failure.tool}`));
    return (isTools && (part.role !== 'source' || /config|rc\./.test(name))) || isSection ? 'configuration' : undefined;
  };

  const isSetupError = typeOf(failure.subtype) === 'workflow_syntax_error';
  return parts.flatMap((part): Lead[] => {
    const of = part.effect === 'cosmetic' ? undefined : setupOf(part);
    if (!of) return [];
    // A long new workflow is narrowed to the line that runs the step.
    const runs =
      part.added.length > 8 && of === 'step'
        ? part.added.find(({ line }) => ranges && line >= ranges.step[0])
        : undefined;
    const isTold =
      isSetupError || [...part.came].some((word) => rarityOf(word) > 0 && wordsOf(clues.message).includes(word));
    return [
      {
        part,
        link: { kind: 'setup', of },
        weight: WEIGHTS[of] * (isInCode && !isTold ? WITH_PLACE : 1),
        line: runs?.line,
      },
    ];
  });
}

type Range = readonly [from: number, to: number];

/** The lines of the failed job, and of its failed step. */
function rangesOf({ workflow, job, step }: Site): Record<'job' | 'step', Range> {
  const rangeOf = (offset: number, siblings: readonly { offset: number }[], limit: number): Range => {
    const next = siblings.find((each) => each.offset > offset);
    return [lineAt(workflow.text, offset).number, next ? lineAt(workflow.text, next.offset).number - 1 : limit];
  };
  const jobs = children(workflow.root).flatMap(children);
  const ofJob = rangeOf(job.offset, jobs, Infinity);
  return { job: ofJob, step: step ? rangeOf(step.offset, stepsOf(job), ofJob[1]) : [0, -1] };
}
