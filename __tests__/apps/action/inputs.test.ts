import { expect, test } from '@jest/globals';
import { failsOnError, readInputs, secretInputs } from '../../../src/apps/action/inputs.js';

const given = (values: Record<string, string>) => (name: string) => values[name] ?? '';

test('reads numbers, flags and lines', () => {
  const inputs = readInputs(given({ 'run-id': '42', comment: 'True', jobs: 'test *\r\n\n  !lint\n' }));
  expect(inputs).toMatchObject({ 'run-id': 42, comment: true, jobs: ['test *', '!lint'] });
});

test.each([
  [{}, true],
  [{ 'log-file': 'a.log' }, false],
  [{ 'log-file': 'a.log', 'check-run': 'true' }, true],
  [{ 'check-run': 'false' }, false],
])('with %j, check-run is %s', (values, expected) => {
  expect(readInputs(given(values))['check-run']).toBe(expected);
});

test.each([
  ['run-id', '1e3'],
  ['run-attempt', '0'],
  ['repository', 'acme/..'],
  ['repository', 'https://github.com/acme/shop'],
  ['max-jobs', '-1'],
  ['timeout-seconds', '99999999999'],
  ['use-model', 'sometimes'],
  ['comment', 'yes'],
  ['github-token', 'two words'],
])('refuses %s: %s', (name, value) => {
  expect(() => readInputs(given({ [name]: value }))).toThrow(`The input \`${name}\` must be`);
});

test('names every bad input at once', () => {
  expect(() => readInputs(given({ 'run-id': 'x', history: 'x' }))).toThrow(/`run-id`.*`history`/);
});

test('a federation rule needs its organization', () => {
  expect(() => readInputs(given({ 'anthropic-federation-rule-id': 'rule' }))).toThrow('`anthropic-organization-id`');
});

test('secrets and fail-on-error are known even when another input is bad', () => {
  const getInput = given({ 'run-id': 'x', 'anthropic-api-key': 'key', redact: 'a\nb', 'fail-on-error': 'true' });
  expect(secretInputs(getInput)).toEqual(['key', 'a', 'b']);
  expect(failsOnError(getInput)).toBe(true);
});
