import { expect, test } from '@jest/globals';
import { legOf, whatSetsApart } from '../../src/model/legs.js';
import { noFacts } from '../../src/model/log.js';
import { legWords } from '../../src/present/wording/note.js';

const LEGS = ['ubuntu-latest', 'windows-2022', 'windows-2025'].flatMap((os) =>
  ['18', '20', '22'].map((node) => `ci / test (${os}, ${node})`),
);

function apart(...args: Parameters<typeof whatSetsApart>) {
  const difference = whatSetsApart(...args);
  return difference && legWords(difference);
}

test.each<[RegExp, string | undefined]>([
  [/windows/, 'Fails only on Windows.'],
  [/2025/, 'Fails only with `windows-2025`.'],
  [/, 18/, 'Fails only with Node 18.'],
  [/, (18|20)/, 'Fails only with Node 18 and `20`.'],
  [/2022, 18/, 'Fails only with `windows-2022` and Node 18 together.'],
  [/latest, 18|2022, 20/, undefined],
  [/test/, undefined],
])('legs matching %s: %s', (failing, sentence) => {
  const facts = { ...noFacts(), runtimes: new Map([['node', '18.20.4']]) };
  const passed = [...LEGS.filter((name) => !failing.test(name)), 'lint (windows-2025, 18)'];
  expect(
    apart(
      LEGS.filter((name) => failing.test(name)),
      passed,
      facts,
    ),
  ).toBe(sentence);
});

test('sees a matrix in names that the workflow wrote itself', () => {
  const passed = ['Python 3.11 on ubuntu-latest', 'Python 3.12 on ubuntu-latest'];
  expect(apart(['Python 3.11 on macos-14', 'Python 3.12 on macos-14'], passed)).toBe('Fails only on macOS.');
});

test('a name that was cut short keeps its matrix', () => {
  expect(legOf('test (ubuntu-latest, a very long val...').matrix).toBe('test');
});
