import { listOf, plural } from '../base/prose.js';
import type { Analysis } from '../schema/analysis.js';
import type { Report } from '../schema/report.js';
import { commandFree, harmlessLines, oneLine } from './harmless.js';
import {
  assessmentOf,
  furtherSteps,
  jobName,
  originOf,
  placeName,
  placeOf,
  stepText,
  titleOf,
  unsaidReason,
  verdictOn,
} from './labels.js';

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, cyan: 36 };
const LABEL_WIDTH = 10;

type Paint = (style: keyof typeof STYLES, text: string) => string;

/** The report for a person at a terminal. It ends in a newline. */
export function terminalReport({ analyses }: Report, { color }: { color: boolean }): string {
  const paint: Paint = (style, text) => (color ? `\x1b[${STYLES[style]}m${text}\x1b[0m` : text);
  if (analyses.length === 0) return `${paint('green', 'No failures.')}\n`;
  const causes = analyses.map((analysis) => causeLines(analysis, paint).map(commandFree).join('\n'));
  const total = analyses.length > 1 ? [paint('bold', plural(analyses.length, 'cause'))] : [];
  return `${[...causes, ...total].join('\n\n')}\n`;
}

function causeLines(analysis: Analysis, paint: Paint): string[] {
  const { metadata } = analysis;
  const place = placeOf(analysis);
  const origin = originOf(analysis);
  const field = (label: string, values: readonly (string | null | undefined)[]) =>
    values
      .flatMap((value) => (value ? [oneLine(value)] : []))
      .map((value, index) => `  ${paint('bold', (index === 0 ? label : '').padEnd(LABEL_WIDTH))}${value}`);

  const sections = [
    [
      `${paint('red', '✖')} ${paint('bold', titleOf(analysis))}${place ? ` in ${paint('cyan', oneLine(placeName(place)))}` : ''}`,
      `  ${oneLine(analysis.root_cause)}`,
    ],
    analysis.evidence.map((line) => `  ${paint('dim', '│')} ${oneLine(line)}`),
    suspectLines(analysis, paint),
    [
      ...field('Fix', [analysis.fix_summary, ...furtherSteps(analysis).map((step) => `- ${stepText(step)}`)]),
      ...field('Or', analysis.alternative_fixes?.map(({ description }) => description) ?? []),
      ...field('Run', [metadata?.reproduce]),
      ...field('Runbook', [metadata?.runbook]),
      ...field('Suspects', metadata?.suspects?.slice(1).map((each) => `${placeName(each)}: ${each.reason}`) ?? []),
      ...field('Origin', [origin, metadata?.origin_reason, metadata?.origin_url]),
      ...field('Context', analysis.contributing_factors ?? []),
      ...field('Related', analysis.related_issues?.map(({ title, url }) => `${title} ${url}`) ?? []),
      ...field('Failed', [listOf(metadata?.jobs?.map(jobName) ?? []), metadata?.jobs?.[0]?.url]),
    ],
    metadata?.patch ? harmlessLines(metadata.patch).map((line) => `  ${paintDiff(line, paint)}`) : [],
    [`  ${paint('dim', oneLine([kindOf(analysis), ...assessmentOf(analysis)].join(' · ')))}`],
  ];
  return sections.filter((lines) => lines.length > 0).flatMap((lines, index) => (index === 0 ? lines : ['', ...lines]));
}

function suspectLines(analysis: Analysis, paint: Paint): string[] {
  const suspect = analysis.metadata?.suspects?.[0];
  if (!suspect) return [];
  const said = `  ${paint('bold', verdictOn(suspect))} ${paint('cyan', oneLine(placeName(suspect)))}. ${oneLine(unsaidReason(suspect, analysis))}`;
  const hunk = suspect.hunk ? harmlessLines(suspect.hunk) : [];
  return [said.trimEnd(), ...hunk.map((line) => `  ${paint('dim', '│')} ${paintDiff(line, paint)}`)];
}

function kindOf({ failure_type, subtype }: Analysis): string {
  return subtype ? `${failure_type}/${subtype}` : failure_type;
}

function paintDiff(line: string, paint: Paint): string {
  if (/^(?:--- |\+\+\+ |@@|diff )/.test(line)) return paint('dim', line);
  if (line.startsWith('+')) return paint('green', line);
  return line.startsWith('-') ? paint('red', line) : line;
}
