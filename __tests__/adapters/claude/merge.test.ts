import { describe, expect, test } from '@jest/globals';
import type { Answer } from '../../../src/adapters/claude/answer.js';
import { combinedPatch } from '../../../src/enrich/fix/combined-patch.js';
import { gitApply, repositoryOf } from '../../enrich/fix/support.js';
import { answers, USAGE } from '../../support/messages-server.js';
import { aCause, FILES, HEADLINE, OTHER_LINE, OUTPUT, RUN_FACTS, useOpinion } from './support.js';

const opinion = useOpinion();
const project = { repository: repositoryOf(FILES) };
const step = { action: 'update' as const, file: 'site.toml', line: 2, change: 'Write `dark`.' };
const edit = { file: 'site.toml', line: 2, before: '"darkk"', after: '"dark"' };

test('an honest answer replaces the words, and keeps the facts of the run', async () => {
  const root_cause = '`site.toml` asks for the theme `darkk`.';
  const reply = answers({ evidence: [HEADLINE, 'giving up'], root_cause, fix_steps: [step], edits: [edit] });
  const { analysis, warnings } = await opinion(reply, { project });

  expect(warnings).toEqual([]);
  expect(analysis).toMatchObject({
    root_cause,
    confidence: 0.89,
    evidence: [HEADLINE, 'giving up'],
    affected_files: ['site.toml'],
    fix_steps: [step, { action: 'verify', change: 'sitegen build' }],
    metadata: {
      ...RUN_FACTS,
      engine: 'claude',
      model: { name: 'claude-sonnet-5-6', ...USAGE },
      reproduce: 'sitegen build',
      locations: [{ file: 'site.toml', line: 2 }],
      auto_apply: false,
    },
  });
  expect(gitApply(FILES, analysis.metadata?.patch).files['site.toml']).toBe('title = "Shop"\ntheme = "dark"\n');
  expect(combinedPatch([analysis])).toBeFalsy();
});

test("another cause drops the rules' finding, and is not transient on the model's word", async () => {
  const finding = { subtype: 'dns' as const, transient: true, factors: ['Of the finding.'] };
  const reply = answers({ evidence: ['giving up'], subtype: 'rate_limit' });
  const { analysis } = await opinion(reply, { causes: [await aCause({ finding })] });
  expect(analysis).toMatchObject({ severity: 'Medium', tags: [], affected_files: [], contributing_factors: undefined });
  expect(analysis.metadata).toMatchObject({ ...RUN_FACTS, transient: false, locations: [] });
  expect(analysis.metadata?.reproduce).toBeUndefined();
});

test('evidence is our whole line, also where line numbers repeat', async () => {
  const long = `theme ${'is very long '.repeat(30)}end`;
  const causes = [await aCause({ step: { output: `${OUTPUT}\nerror: first part\r${long}` } })];
  expect((await opinion(answers({ evidence: ['is very long'] }), { causes })).analysis.evidence).toEqual([long]);
});

test.each<[string, number, Parameters<typeof answers>[0], number]>([
  ['confirms fairly sure rules', 0.99, { evidence: [HEADLINE] }, 0.89],
  ['confirms unsure rules', 0.4, { evidence: [HEADLINE] }, 0.8],
  ['has their type on another line', 0.4, { evidence: ['giving up'] }, 0.7],
  ['picks their second candidate', 0.4, { evidence: [OTHER_LINE], subtype: 'connection' }, 0.7],
  ['stands alone', 0.4, { evidence: [HEADLINE], subtype: 'crash' }, 0.55],
  ['also cites a made-up line', 0.75, { evidence: [900, HEADLINE] }, 0.74],
  ['vouches for itself', 0.4, { evidence: [HEADLINE], subtype: 'crash', ...{ confidence: 1 } }, 0.55],
])('the confidence of an answer that %s', async (_, confidence, answer, expected) => {
  const { analysis } = await opinion(answers(answer), { causes: [await aCause({ confidence })], mode: 'always' });
  expect(analysis.confidence).toBe(expected);
});

describe("the rules' answer stands", () => {
  test.each<[string, Parameters<typeof aCause>[0], Answer['subtype']]>([
    ['when the model sees no cause', {}, 'unrecognized'],
    [
      'when a rule wrote the patch',
      { learnt: { fix: { basis: 'rule', steps: [], patch: { diff: 'a diff', needsReview: true } } } },
      'build_config',
    ],
  ])('%s', async (_, given, subtype) => {
    const causes = [await aCause(given)];
    const { analysis, rules } = await opinion(answers({ evidence: [HEADLINE], subtype }), { causes });
    expect(analysis).toEqual({ ...rules, metadata: { ...rules.metadata, model: expect.objectContaining(USAGE) } });
  });

  test('when they are sure, with the dissent noted', async () => {
    const causes = [await aCause({ confidence: 0.95 })];
    const { analysis } = await opinion(answers({ evidence: [HEADLINE], subtype: 'crash' }), { causes, mode: 'always' });
    expect(analysis).toMatchObject({ subtype: 'build_config', confidence: 0.95, metadata: { engine: 'rules' } });
    expect(analysis.contributing_factors).toEqual([expect.stringContaining('Claude read the log differently')]);
  });
});

describe('a fix step', () => {
  const placesOf = async (claim: Partial<Answer['fix_steps'][number]>, given: object) => {
    const reply = answers({ evidence: [HEADLINE], fix_steps: [{ ...step, ...claim }] });
    const { analysis } = await opinion(reply, { project: given });
    return [
      analysis.fix_steps
        .filter(({ file }) => file)
        .map(({ file, line }) => (line ? `${file}:${line}` : file))
        .join(),
      analysis.confidence,
    ];
  };

  test.each([
    [{ file: '/home/runner/work/shop/shop/site.toml' }, 'site.toml:2', 0.89],
    [{ file: 'themes/new.toml', action: 'create' as const, line: null }, 'themes/new.toml', 0.89],
    [{ line: 3 }, 'site.toml', 0.74],
    [{ line: -1 }, 'site.toml', 0.74],
    [{ file: 'made-up.toml' }, '', 0.74],
    [{ file: '' }, '', 0.74],
    [{ action: 'create' as const }, '', 0.74],
    [{ file: '../outside', action: 'create' as const }, '', 0.74],
    [{ file: '[a](b) @all', action: 'create' as const }, '', 0.74],
  ])('%j is checked against the repository', async (claim, place, confidence) => {
    expect(await placesOf(claim, project)).toEqual([place, confidence]);
  });

  const unreadable = { list: () => Promise.reject(new Error('down')), read: () => Promise.reject(new Error('down')) };

  test.each([
    [{}, 'site.toml:2', 0.89],
    [{ line: 1 }, 'site.toml', 0.74],
    [{ file: 'docs/index.md' }, '', 0.74],
    [{ file: 'ite.toml' }, '', 0.74],
  ])('%j is checked against the log when there is no repository to read', async (claim, place, confidence) => {
    expect(await placesOf(claim, {})).toEqual([place, confidence]);
    expect(await placesOf(claim, { repository: unreadable })).toEqual([place, confidence]);
  });
});

test('an edit that does not match costs the patch, and confidence', async () => {
  const reply = answers({ evidence: [HEADLINE], edits: [edit, { ...edit, before: 'made up' }] });
  const { analysis } = await opinion(reply, { project });
  expect([analysis.metadata?.patch, analysis.confidence]).toEqual([undefined, 0.74]);
});
