import { code, sentence } from '../../base/prose.js';
import { noProgram } from '../common/builds.js';
import { after } from '../lines.js';
import { clue, rule, type Reader } from '../reader.js';
import { failedTest } from './failed-test.js';

export const karma: Reader = {
  name: 'karma',
  title: 'Karma',
  rules: [
    rule(/^[A-Z][A-Za-z ]{1,30} \d[\d.]* \([^)]+\) (\S.{0,600}) FAILED$/, (hit, test) =>
      failedTest({ name: test, title: hit.line, details: after(hit, 60, /^\S/) }),
    ),
    // Jasmine says this of any error outside a test, such as a file that fails to load.
    rule('  An error was thrown in afterAll', (hit) =>
      failedTest({ name: 'suite', phase: 'load', title: hit.line, details: after(hit, 60, /^\S/) }),
    ),
    // Older versions print such an error under the browser's name alone.
    rule(/^[A-Z][A-Za-z ]{1,30} \d[\d.]* \([^)]+\) ERROR$/, (hit) => {
      const details = after(hit, 60, /^\S/);
      const threw = /^ +(?:Uncaught )?\w*Error: /.test(details[0]?.body ?? '');
      return threw ? failedTest({ name: 'suite', phase: 'load', title: hit.line, details }) : undefined;
    }),
    rule(/No binary for (\w+) browser/, (_, browser) =>
      noProgram(
        'Karma',
        browser,
        `Install ${code(browser)} first, and name its path in a variable such as \`CHROME_BIN\`.`,
      ),
    ),
    rule('Giving up.', /\[launcher\]: (?<browser>\S+) failed \d+ times \((?<reason>[^)]+)\)/, (_, browser, reason) => ({
      subtype: 'crash',
      cause: `Karma could not launch ${code(browser)}: ${sentence(reason)}`,
      fix: `A runner has no display: use a headless launcher for ${code(browser)}, or run the tests under \`xvfb-run\`.`,
    })),
    clue('because no message in', /Disconnected.{0,100}no message in (\d+) ms/, (_, limit) => ({
      subtype: 'test_timeout',
      cause: `The browser sent Karma nothing for ${limit} ms, and was disconnected.`,
      next: 'Look for an endless loop, a page reload or a browser crash in the test after the last one that was reported.',
    })),
  ],
};
