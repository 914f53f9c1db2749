import fc from 'fast-check';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { anAnalysis } from './analyses.js';

export const SEEDED = { seed: 20261225, numRuns: 200 };

const MARKUP = [
  ...'`*_~[]()<>!#|\\&$:-+=@.\'" \t\n\r',
  ...['```', '````', '~~~', '\n\n', '    ', '---', '1.', '- [ ] ', '[^a]', '[a]: ', '&#64;', '&lt;', 'a', '7'],
  ...['<img src=x>', '</details>', '<!--', '-->', '![a](b)', '[a](https://evil.example)', '| a |\n| - |'],
  ...['https://evil.example', 'www.', 'evil.example', 'me@evil.example', '@octocat', '#12', 'GH-12', 'o/r#1'],
  ...['::error::', '::stop-commands::x', '##[error]', '\x1b[2J', '\x9b', '\0', '\u202e', '\ud83d', '😀'],
];

/** Text made of everything that means something to Markdown, GitHub, the runner or a terminal. */
export const hostileText = fc
  .array(fc.oneof({ arbitrary: fc.constantFrom(...MARKUP), weight: 9 }, fc.string({ unit: 'binary' })), {
    maxLength: 12,
  })
  .map((parts) => parts.join(''));

/** Lets HTML through, as GitHub does, so that a test sees any that escaped. */
export function renderGfm(markdown: string): string {
  return micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] });
}

/** The names of the elements that open, in order. */
export function tagsOf(html: string): string[] {
  return [...html.matchAll(/<([^\s/>]+)/g)].map(([, name = '']) => name);
}

/** The text in which GitHub looks for mentions and references. */
export function textOutsideCode(html: string): string {
  return html.replace(/<code[^>]*>[^<]*<\/code>|<[^>]*>/g, ' ');
}

/** An analysis with hostile text in every field that a log, a name or a model can fill. */
export const hostileAnalysis = fc.array(hostileText, { minLength: 8, maxLength: 8 }).map(([a, b, c, d, e, f, g, h]) =>
  anAnalysis({
    root_cause: a,
    fix_summary: b,
    evidence: [c, d],
    fix_steps: [{ action: 'update', file: e, change: f, description: g }],
    contributing_factors: [h, a],
    alternative_fixes: [{ description: b, pros: [c], cons: [d] }],
    related_issues: [{ number: 1, title: e, url: 'https://github.com/acme/shop/issues/1' }],
    metadata: {
      tool: f,
      jobs: [{ name: g, step: h, url: 'https://github.com/acme/shop/actions/runs/1/job/2' }],
      locations: [
        { file: a, line: 1, message: b },
        { file: c, line: 2, message: d },
      ],
      failures: [
        { id: '1', name: a, message: b },
        { id: '2', name: e, file: `src/${f}`, message: g },
      ],
      passage: `log ${c}\n${d}`,
      value_diff: `- ${f}\n+ ${g}`,
      source: { start_line: 1, text: `source ${h}` },
      suspects: [{ file: b, line: 1, reason: c, hunk: `-${d}` }],
      totals: e,
      owners: [f, g],
      broken_by: { sha: a, title: b, author: c, url: 'https://github.com/acme/shop/commit/1' },
      reproduce: g,
      origin: 'this_change',
      origin_reason: h,
      patch: `${a}\n${b}`,
    },
  }),
);
