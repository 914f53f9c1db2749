// The two promises: what was released keeps working, and what it stored keeps opening.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from '@jest/globals';
import { Ajv2020 } from 'ajv/dist/2020.js';
import ts from 'typescript';
import { parseArguments } from '../../src/apps/cli/usage.js';
import { jsonSchema } from '../../src/schema/json-schema.js';
import { problemSchema } from '../../src/schema/problem.js';
import { reportFileSchema } from '../../src/schema/report.js';
import { useAction } from '../support/action.js';
import { bundleFile } from '../support/bundle.js';
import { useCli } from '../support/cli.js';
import { MANIFEST } from '../support/runner.js';

const pathOf = (name: string) => resolve('__tests__/fixtures/release-1.0', name);
const textOf = (name: string) => readFileSync(pathOf(name), 'utf8');
const released = (name: string) => JSON.parse(textOf(`${name}.json`));
const surface = released('surface');

const faultline = useCli();
const start = useAction();

/** All that a JSON Schema says a reader may rely on: each field, its type, its values, and whether it is always there. */
function promisesIn(schema, root = schema, path = ''): string[] {
  if (schema.$ref) return promisesIn(root.$defs[schema.$ref.split('/').at(-1)], root, path);
  const { type = [], enum: values = [], required = [], properties = {}, items, anyOf = [] } = schema;
  return [
    ...[type, values].flat().map((kind) => `${path} may be ${kind}`),
    ...required.map((name) => `${path}.${name} is required`),
    ...Object.entries(properties).flatMap(([name, field]) => promisesIn(field, root, `${path}.${name}`)),
    ...(items ? promisesIn(items, root, `${path}[]`) : []),
    ...anyOf.flatMap((choice) => promisesIn(choice, root, path)),
  ];
}

describe('what was released', () => {
  test('the action has each input with its default, and needs no new one', () => {
    const defaults = Object.entries(MANIFEST.inputs).map(([name, input]) => [name, input.default ?? null]);
    expect(Object.fromEntries(defaults)).toMatchObject(surface.inputs);
    expect(Object.values(MANIFEST.inputs).filter((input) => 'required' in input && input.required)).toEqual([]);
  });

  test('the action sets each output, and its JSON fits the released schema', async () => {
    const { outputs, analysis } = await (await start()).act();
    expect(Object.keys(outputs)).toEqual(expect.arrayContaining(surface.outputs));
    expect(outputs).toMatchObject(released('outputs'));
    const ajv = new Ajv2020({ strict: false, validateFormats: false });
    expect(ajv.validate(released('schema'), analysis) || ajv.errorsText()).toBe(true);
  });

  test('each JSON field, failure type and error code is still there', () => {
    const [before, now] = [promisesIn(released('schema')), promisesIn(jsonSchema())];
    expect(before).toEqual(
      expect.arrayContaining(['.metadata.jobs[].name is required', '.error.code may be run_not_found']),
    );
    expect(before.filter((promise) => !now.includes(promise))).toEqual([]);
    expect(problemSchema.shape.code.options).toEqual(expect.arrayContaining(surface.warningCodes));
  });

  test.each<string>(surface.commands)('faultline %s runs', async (command) => {
    expect(await faultline([command, 'pip.log'])).toMatchObject({ status: 0, stderr: '' });
  });

  test.each<string>(surface.flags)('%s is accepted', (flag) => {
    const words = flag.replace(/ N$/, ' 3').replace('MODE', 'auto').split(' ');
    expect(parseArguments(['analyze', ...words, 'pip.log']).inputs).toEqual(['pip.log']);
  });

  test.each([
    ['import', 'module', `import * as faultline from ${JSON.stringify(pathToFileURL(bundleFile('index.js')))}`],
    ['require', 'commonjs', `const faultline = require(${JSON.stringify(bundleFile('index.js'))})`],
  ])('%s gives each export, and analyzeLog its result', (_, type, load) => {
    const script = `${load};
      const kinds = Object.fromEntries(Object.keys(faultline).map((name) => [name, typeof faultline[name]]));
      Promise.all([faultline.analyzeLog('error: jammed'), faultline.analyzeLog('').catch((error) => error)]).then(([result, error]) =>
        console.log(JSON.stringify([kinds, Object.keys(result), error instanceof faultline.FaultlineError && error.problem.code])));`;
    const printed = execFileSync(process.execPath, [`--input-type=${type}`, '--eval', script], { encoding: 'utf8' });
    expect(JSON.parse(printed)).toMatchObject([surface.exports, ['analyses', 'summary', 'warnings'], 'invalid_input']);
  });

  test('a program written against its types compiles', () => {
    const program = ts.createProgram([pathOf('consumer.ts')], {
      strict: true,
      skipLibCheck: true,
      module: ts.ModuleKind.NodeNext,
      types: ['node'],
      paths: { faultline: [bundleFile('types/index.d.ts')] },
    });
    const errors = ts.getPreEmitDiagnostics(program, program.getSourceFile(pathOf('consumer.ts')));
    expect(errors.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
  });
});

describe('what it stored', () => {
  test('a saved report opens, and loses nothing', () => {
    expect(reportFileSchema.parse(released('report'))).toEqual(released('report'));
  });

  test('a rules file means what it meant', async () => {
    const { json, stderr } = await faultline([
      'analyze',
      pathOf('ruled.log'),
      '--rules',
      pathOf('rules.yml'),
      '--json',
    ]);
    const { failure_type, subtype, root_cause, fix_summary, severity, summary, metadata } = released('ruled');
    const { tool, runbook, transient } = metadata;
    expect([stderr, tool]).toEqual(['', 'project-rules']);
    expect(json()).toMatchObject({
      failure_type,
      subtype,
      root_cause,
      fix_summary,
      severity,
      summary,
      metadata: { tool, runbook, transient },
    });
  });

  test('its comment is updated, and no second one is written', async () => {
    const { act, comments, world } = await start();
    comments.push({ id: 1, pull: 5, author: 'github-actions[bot]', body: textOf('comment.md') });
    world.runs[0].attempt = 2;
    await act({ inputs: { comment: 'true' }, env: { GITHUB_RUN_ATTEMPT: '2' } });
    expect(comments).toMatchObject([{ id: 1, body: expect.stringMatching(/^<!-- faultline:v1 .*attempt=2/) }]);
  });
});
