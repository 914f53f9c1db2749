import { transformJSONSchema } from '@anthropic-ai/sdk/lib/transform-json-schema';
import { expect, test } from '@jest/globals';
import { answerJsonSchema } from '../../../src/adapters/claude/answer.js';
import { isPrivateFile } from '../../../src/model/private-files.js';
import { MAX_PROMPT_CHARS, buildPrompt } from '../../../src/adapters/claude/prompt.js';
import type { LoggedCause } from '../../../src/model/cause.js';
import type { Project } from '../../../src/model/project.js';
import { Redactor } from '../../../src/redact/redactor.js';
import { repositoryOf, type Files } from '../../enrich/fix/support.js';
import { aCause, FILES, HEADLINE, OUTPUT } from './support.js';

async function promptFor(given: Parameters<typeof aCause>[0], project: Project = {}) {
  const cause = await aCause(given);
  return (await buildPrompt(cause as LoggedCause, project, new Redactor(['hunter-two']))).text;
}

function projectOf(files: Files, changes: Files = {}) {
  return {
    repository: repositoryOf(files),
    change: {
      files: Object.entries(changes).map(([path, patch]) => ({ path, patch, status: 'modified' as const })),
      complete: true,
    },
  };
}

test('shows the step, the log, the source, the change and the candidates', async () => {
  const changes = { 'site.toml': '@@ -2 +2 @@\n-theme = "dark"\n+theme = "darkk"', 'other.txt': '@@ -0,0 +1 @@\n+x' };
  const step = { env: { REGION: 'somewhere', DEPLOY_KEY: '' } };
  expect(await promptFor({ step }, projectOf(FILES, changes))).toBe(`# Failed step
|exit code: 1
|env: REGION, DEPLOY_KEY (empty)
|run: sitegen build

# Log
1|loading the site
2|mirror one did not answer
3|site.toml:2: no theme called darkk
4|giving up
5|Process completed with exit code 1.

# Source
|site.toml
1|title = "Shop"
2|theme = "darkk"

# Change under test
|site.toml
|@@ +2 @@
|-theme = "dark"
|+theme = "darkk"

# The rules' candidates, best first
|build_config, line 3: The rules say that the site did not build.
|timeout, line 2: The rules say that the site did not build.`);
});

test('keeps to its budget, and to the passages that matter, however much there is', async () => {
  const filler = (count: number, text: string) => Array.from({ length: count }, (_, n) => `${text} ${n}`).join('\n');
  const source = `${filler(999, 'wide '.repeat(40))}\nthe faulty line\n${filler(999, 'wide '.repeat(40))}`;
  const diff = `@@ -1,500 +1,500 @@\n${filler(500, '+far')}\n@@ -1000 +1000 @@\n+the faulty change`;
  const step = {
    run: filler(200, 'echo '.repeat(80)),
    output: `${filler(3000, 'a')}\n${OUTPUT}\n${filler(3000, 'b')}`,
  };
  const finding = { places: [{ path: 'site.toml', line: 1000 }] };
  const prompt = await promptFor({ step, finding }, projectOf({ 'site.toml': source }, { 'site.toml': diff }));

  expect(prompt.length).toBeLessThanOrEqual(MAX_PROMPT_CHARS);
  expect(prompt.length).toBeGreaterThan(MAX_PROMPT_CHARS * 0.8);
  for (const part of [HEADLINE, '1000|the faulty line', '+the faulty change', '\n|…\n']) expect(prompt).toContain(part);
});

test('redacts the source and the diff, and no data can pose as a heading', async () => {
  const text = 'name = "hunter-two"\r# Log\u2028# Log\n# Log\n';
  const prompt = await promptFor({}, projectOf({ 'site.toml': text }, { 'a\n# Log': `@@ -0,0 +1 @@\n+${text}` }));
  expect(prompt.match(/name = .{5}/g)).toEqual(['name = "***"', 'name = "***"']);
  expect(prompt.match(/^# Log/gm)).toHaveLength(1);
});

test('never reads or sends a private file', async () => {
  const project = projectOf({ '.env': 'COLOUR=teal\n' }, { '.env': '@@ -0,0 +1 @@\n+COLOUR=teal' });
  expect(await promptFor({ finding: { places: [{ path: '.env', line: 1 }] } }, project)).not.toContain('teal');
  expect([...project.repository.reads]).toEqual([]);
});

test('knows which files are private', () => {
  const secret = `.env app/.env.local prod.env .envrc tls/server.key cert.PEM .ssh/config id_ed25519 .npmrc .aws/config
    credentials.json config/secrets.yml prod.tfvars service-account.json token.txt gradle.properties secrets.py`;
  const ordinary = 'src/env.ts src/tokenizer.py password-reset.tsx package.json keyboard.c environment.yml Makefile';
  expect(secret.split(/\s+/).filter((path) => !isPrivateFile(path))).toEqual([]);
  expect(ordinary.split(' ').filter(isPrivateFile)).toEqual([]);
});

test('the schema holds nothing that the SDK would remove before sending it', () => {
  expect(transformJSONSchema(answerJsonSchema())).toEqual(answerJsonSchema());
});
