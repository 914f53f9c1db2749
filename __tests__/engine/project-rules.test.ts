import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { stringify } from 'yaml';
import type { Ports } from '../../src/engine/options.js';
import { loadProjectRules } from '../../src/engine/rules.js';
import type { Repository } from '../../src/model/repository.js';
import type { Reader } from '../../src/readers/reader.js';
import { Redactor } from '../../src/redact/redactor.js';
import { analysisSchema } from '../../src/schema/analysis.js';
import { FaultlineError, type Problem } from '../../src/schema/problem.js';
import { FAILURE_TYPES } from '../../src/schema/taxonomy.js';
import { diagnoseText } from '../support/logs.js';

const DEFAULT = '.github/faultline.yml';
const RULE = { pattern: 'no seats', type: 'permission_error', cause: 'No seat was free.', fix: 'Buy another seat.' };
const fileOf = (rules: object[], ignore: string[] = []) => stringify({ version: 1, rules, ignore });

function repositoryOf(files: Record<string, string>): Repository {
  return {
    list: async () => ({ paths: new Set(Object.keys(files)), executables: new Set(), complete: true }),
    read: async (path) => files[path],
  };
}

async function load(files: Record<string, string>, entries: string[] = [], sources: Partial<Ports> = {}) {
  const warnings: Problem[] = [];
  const warn = (problem: Problem) => void warnings.push(problem);
  const reader = await loadProjectRules(
    repositoryOf(files),
    { redactor: new Redactor(), warn, ...sources },
    { rules: entries },
  );
  return { reader, warnings };
}

async function analyze(projectRules: Reader | undefined, ...lines: string[]) {
  const [first] = await diagnoseText(`${lines.join('\n')}\n`, { projectRules });
  return analysisSchema.parse(first?.analysis);
}

async function analyzeWith(rule: object, ...lines: string[]) {
  const { reader, warnings } = await load({ [DEFAULT]: fileOf([{ ...RULE, ...rule }]) });
  expect(warnings).toEqual([]);
  return analyze(reader, ...lines);
}

describe('a stored version 1 file', () => {
  const files = { [DEFAULT]: readFileSync('__tests__/fixtures/rules/version-1.yml', 'utf8') };

  test('gives every field of a full rule', async () => {
    const { reader, warnings } = await load(files);
    expect(warnings).toEqual([]);
    expect(await analyze(reader, 'cc: licence server lic-2 has no free seats')).toMatchObject({
      failure_type: 'network_timeout',
      subtype: 'rate_limit',
      root_cause: 'The licence server `lic-2` had no free seat for the compiler.',
      fix_summary: 'Re-run the job once the nightly builds have finished.',
      severity: 'Medium',
      evidence: ['cc: licence server lic-2 has no free seats'],
      metadata: { tool: 'project-rules', runbook: 'https://wiki.example.com/ci/licences', transient: true },
    });
  });

  test('fills numbered captures', async () => {
    const { fix_summary } = await analyze((await load(files)).reader, 'Migration 41 is out of order');
    expect(fix_summary).toBe('Renumber migration 41 so that it comes last.');
  });

  test('keeps an ignored line from being the headline', async () => {
    const noise = 'ERROR telemetry: getaddrinfo ENOTFOUND stats.example.com';
    const lines = ['error: the bundle is too large', noise];
    expect((await analyze(undefined, ...lines)).evidence[0]).toBe(noise);
    expect((await analyze((await load(files)).reader, ...lines)).evidence[0]).toBe(lines[0]);
  });
});

describe('a rule', () => {
  test("outranks a tool's own verdict", async () => {
    const verdict = "src/a.ts(1,7): error TS2322: Type 'string' is not assignable to type 'number'.";
    expect((await analyzeWith({}, verdict)).failure_type).toBe('compilation_error');
    expect((await analyzeWith({}, 'no seats', verdict)).root_cause).toBe(RULE.cause);
  });

  test.each(FAILURE_TYPES)('of type %s claims no subtype, and keeps its words on a known line', async (type) => {
    const analysis = await analyzeWith({ type, pattern: 'No space' }, 'cp: error writing: No space left on device');
    expect(analysis).toMatchObject({ failure_type: type, root_cause: RULE.cause });
    expect(analysis.subtype).toBeUndefined();
  });

  test('treats captures as text, and leaves other dollar signs alone', async () => {
    const rule = { pattern: 'no seats in (\\S+)( today)?', fix: 'Free `$1`$2 in ${HOME} for $5, ${constructor}.' };
    const { fix_summary } = await analyzeWith(rule, 'no seats in a`$2');
    expect(fix_summary).toBe("Free `a'$2` in ${HOME} for $5, ${constructor}.");
  });

  test('finishes on a pattern that would hang a backtracking engine', async () => {
    const { evidence } = await analyzeWith({ pattern: '^(a+)+$' }, `${'a'.repeat(200)}!`, 'aaa');
    expect(evidence).toEqual(['aaa']);
  });

  test('that ignores everything still leaves an analysis', async () => {
    const { reader } = await load({ [DEFAULT]: fileOf([], ['.']) });
    expect((await analyze(reader, 'error: it broke')).failure_type).toBe('unknown_error');
  });
});

describe('several files', () => {
  const files = {
    'a.yml': fileOf([{ ...RULE, cause: 'The first file speaks.' }]),
    'b.yml': fileOf([{ ...RULE, type: 'unknown_error', cause: 'The second file speaks.' }]),
    'quiet.yml': fileOf([], ['seats']),
    'bad.yml': 'version: 2',
  };

  test.each([
    [['a.yml', 'b.yml'], 'The second file speaks.'],
    [['b.yml', './a.yml'], 'The first file speaks.'],
    [['quiet.yml', 'a.yml'], 'The first file speaks.'],
    [['a.yml', 'quiet.yml'], expect.not.stringContaining('speaks')],
    [['a.yml', 'bad.yml', 'missing.yml'], 'The first file speaks.'],
  ])('%j: the last usable one wins', async (entries, cause) => {
    const { reader } = await load(files, entries);
    expect((await analyze(reader, 'error: it broke', 'no seats')).root_cause).toEqual(cause);
  });

  test('may come from another repository', async () => {
    const shared = (...where: string[]) =>
      repositoryOf(where.join(' ') === 'acme .github release/v1' ? { 'ci/rules.yml': files['a.yml'] } : {});
    const { reader } = await load({}, ['acme/.github/ci/rules.yml@release/v1'], { openRepository: shared });
    expect((await analyze(reader, 'no seats')).root_cause).toBe('The first file speaks.');
  });

  test('may be in a folder whose name starts with @', async () => {
    const path = 'packages/web/@app/rules.yml';
    expect((await load({ [path]: files['a.yml'] }, [path])).reader).toBeDefined();
  });
});

describe('a file that cannot be used', () => {
  test.each([{}, { [DEFAULT]: 'version: 1\nrules:\n' }])(
    'is no warning when there are just no rules',
    async (files) => {
      expect(await load(files)).toEqual({ reader: undefined, warnings: [] });
    },
  );

  test.each([
    ['ci/rules.yml', 'ci/rules.yml was not found'],
    ['acme/ci/rules.yml@v1', 'is in another repository'],
  ])('is a warning when it is named: %s', async (entry, message) => {
    expect((await load({}, [entry])).warnings).toMatchObject([{ message: expect.stringContaining(message) }]);
  });

  test("passes on the repository's own error", async () => {
    const error = new FaultlineError('permission_denied', 'Cannot read it.', { hint: 'Grant contents: read.' });
    const local = { ...repositoryOf({}), read: () => Promise.reject(error) };
    expect((await load({}, ['rules.yml'], { rulesFiles: local })).warnings).toEqual([error.problem]);
  });

  const second = (change: object) => fileOf([RULE, { ...RULE, ...change }]);
  test.each([
    [1, 'the file must be a mapping', ''],
    [1, '`version` is missing', 'rules: []'],
    [1, '`version` must be 1, without quotes', 'version: "1"'],
    [2, '`version` must be 1', '# Ours\nversion: 2\nchecks: []'],
    [3, 'the YAML is invalid', 'version: 1\nrules: []\nrules: []'],
    [3, 'the YAML is invalid', 'version: 1\nignore:\n  - *nowhere'],
    [2, 'the YAML is invalid (Invalid escape sequence \\d). Put the value in single', 'version: 1\nignore: ["\\d"]'],
    [2, '`ignore` must be a list', 'version: 1\nignore: noise'],
    [4, 'this entry of `ignore` must not match an empty line', fileOf([], ['noise|'])],
    [2, '`ignore` must have at most 200', stringify({ version: 1, ignore: Array(201).fill('noise') })],
    [7, '`pattern` is not RE2 syntax', second({ pattern: 'a(?=b)' })],
    [7, '`fix` is missing', second({ fix: undefined })],
    [8, '`type` must be one of dependency_version_mismatch, ', second({ type: 'flaky' })],
    [9, '`cause` must have at least 10 characters', second({ cause: '${everything}' })],
    [10, '`fixes` is not a known key', second({ fix: undefined, fixes: RULE.fix })],
    [11, '`subtype` must be one of token_scope, ', second({ subtype: 'dns' })],
    [11, '`runbook` must be an https:// address', second({ runbook: 'http://wiki.example.com' })],
    [11, '`transient` must be true or false', second({ transient: 'yes' })],
    [1, 'the file must be at most', `# ${'x'.repeat(500_000)}`],
  ])('gives line %i: %s', async (line, reason, text) => {
    const message = expect.stringContaining(`The rules file ${DEFAULT} was skipped. Line ${line}: ${reason}`);
    expect(await load({ [DEFAULT]: text })).toMatchObject({
      reader: undefined,
      warnings: [{ code: 'invalid_input', message, details: { file: DEFAULT, line } }],
    });
  });
});

test('a pattern may be written as a YAML block', async () => {
  expect((await analyzeWith({ pattern: 'no seats\n' }, 'cc: no seats left')).root_cause).toBe(RULE.cause);
});

test('the example in the docs is valid', async () => {
  const [, example = ''] = /```yaml\n(version: 1\n[^]*?)```/.exec(readFileSync('docs/rules.md', 'utf8')) ?? [];
  expect(await load({ [DEFAULT]: example })).toEqual({ reader: expect.anything(), warnings: [] });
});
