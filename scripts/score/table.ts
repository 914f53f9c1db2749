import { plural } from '../../src/base/prose.js';
import { unique } from '../../src/base/lists.js';
import type { Analysis } from '../../src/schema/analysis.js';
import { confidenceBand } from '../../src/schema/taxonomy.js';
import type { Verdict } from './judge.js';

export interface Result extends Verdict {
  name: string;
  analyses: Analysis[];
  warnings: string;
  hadBaseline: boolean;
}

const FIGURES = ['type', 'headline', 'shown', 'right'] as const;
const BANDS = ['very high', 'high', 'medium', 'low'] as const;

export function scoreTable(results: readonly Result[]): string {
  const inBand = (band: string) =>
    results.filter(({ analyses }) => confidenceBand(analyses[0]?.confidence ?? 0) === band);
  return [
    `${results.length} logs, ${results.filter(({ hadBaseline }) => hadBaseline).length} of them with a baseline`,
    ...FIGURES.map((figure) => share(figure, results, figure)),
    'Precision by confidence',
    ...BANDS.map((band) => share(band, inBand(band), 'right')),
  ].join('\n');
}

export function missesOf(results: readonly Result[]): string {
  return results
    .filter(({ right }) => !right)
    .map(({ name, type, analyses: [first] }) => {
      const answer = first ? `${first.failure_type} ${first.confidence}: ${first.evidence[0] ?? ''}` : 'no analysis';
      return `${name}: wrong ${type === false ? 'type' : 'headline'}, ${answer}\n`;
    })
    .join('');
}

export function modelUse(results: readonly Result[]): string {
  const calls = results.flatMap(({ analyses }) => analyses.flatMap(({ metadata }) => metadata?.model ?? []));
  const tokens = (kind: 'input_tokens' | 'output_tokens') => calls.reduce((sum, call) => sum + call[kind], 0);
  const written = results.filter(({ analyses }) => analyses[0]?.metadata?.engine === 'claude');
  const warnings = results.flatMap((result) => result.warnings.match(/\(model_\w+\): .*/g) ?? []);
  return [
    `The model replied about ${plural(calls.length, 'cause')}, for ${tokens('input_tokens')} input and ${tokens('output_tokens')} output tokens`,
    "Where its answer replaced the rules'",
    share('right', written, 'right'),
    ...unique(warnings).map((warning) => `${warnings.filter((each) => each === warning).length} × ${warning}`),
  ].join('\n');
}

function share(title: string, results: readonly Result[], figure: keyof Verdict): string {
  const judged = results.filter((result) => result[figure] !== undefined);
  const hits = judged.filter((result) => result[figure]).length;
  const percent = judged.length > 0 ? `${((100 * hits) / judged.length).toFixed(1)}%` : '-';
  return `  ${title.padEnd(10)}${percent.padStart(7)}  ${hits} of ${judged.length}`;
}
