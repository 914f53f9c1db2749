import { code, sentence } from '../../base/prose.js';
import { after } from '../lines.js';
import type { Reader } from '../reader.js';
import { failedTest } from './failed-test.js';

export const karma: Reader = {
  name: 'karma',
  title: 'Karma',
  rules: [
    {
      cue: ' FAILED\n',
      pattern: /^[A-Z][A-Za-z ]{1,30} \d[\d.]* \([^)]+\) (\S.{0,600}) FAILED$/,
      read: (hit) => failedTest({ name: hit.captures[0], title: hit.line, details: after(hit, 60, /^\S/) }),
    },
    {
      // Jasmine says this of any error outside a test, such as a file that fails to load.
      cue: '  An error was thrown in afterAll',
      read: (hit) => failedTest({ name: 'suite', phase: 'load', title: hit.line, details: after(hit, 60, /^\S/) }),
    },
    {
      // Older versions print such an error under the browser's name alone.
      cue: ') ERROR\n',
      pattern: /^[A-Z][A-Za-z ]{1,30} \d[\d.]* \([^)]+\) ERROR$/,
      read(hit) {
        const details = after(hit, 60, /^\S/);
        const threw = /^ +(?:Uncaught )?\w*Error: /.test(details[0]?.body ?? '');
        return threw ? failedTest({ name: 'suite', phase: 'load', title: hit.line, details }) : undefined;
      },
    },
    {
      cue: 'No binary for ',
      pattern: /No binary for (\w+) browser/,
      read: ({ captures: [browser] }) => ({
        subtype: 'command_not_found',
        strength: 'verdict',
        cause: `Karma cannot find the browser ${code(browser)} on the runner.`,
        fix: `Install ${code(browser)} before the tests, and name its path in the launcher's variable, such as \`CHROME_BIN\`.`,
      }),
    },
    {
      cue: 'Giving up.',
      pattern: /\[launcher\]: (?<browser>\S+) failed \d+ times \((?<reason>[^)]+)\)/,
      read: ({ captures: [browser, reason] }) => ({
        subtype: 'crash',
        strength: 'verdict',
        cause: `Karma could not launch ${code(browser)}: ${sentence(reason)}`,
        fix: `A runner has no display: use a headless launcher for ${code(browser)}, or run the tests under \`xvfb-run\`.`,
      }),
    },
    {
      cue: 'because no message in',
      pattern: /Disconnected.{0,100}no message in (\d+) ms/,
      read: ({ captures: [limit] }) => ({
        subtype: 'test_timeout',
        strength: 'clue',
        cause: `The browser sent Karma nothing for ${limit} ms, and was disconnected.`,
        next: 'Look for an endless loop, a page reload or a browser crash in the test after the last one that was reported.',
      }),
    },
  ],
};
