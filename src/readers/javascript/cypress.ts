import { code } from '../../base/prose.js';
import { lacking } from '../common/credentials.js';
import { after, findFirst } from '../lines.js';
import { rule, type Reader } from '../reader.js';
import { noTestFiles } from './failed-test.js';

// Failed tests are printed in Mocha's format. These are the failures of Cypress itself.
export const cypress: Reader = {
  name: 'cypress',
  title: 'Cypress',
  rules: [
    rule(['but the Cypress binary is missing', 'No version of Cypress is installed in'], () => ({
      subtype: 'command_not_found',
      cause: 'The `cypress` package is installed, but the binary that its install script downloads is not.',
      fix: 'Run `npx cypress install` before the tests, or cache `~/.cache/Cypress` along with `node_modules`.',
    })),
    rule('Cypress failed to verify that your server is running', ({ line, lines }) => {
      const server = findFirst(lines, /^\s+> (https?:\S+)/);
      const address = server ? code(server.captures[0]) : 'its `baseUrl`';
      return {
        subtype: 'connection',
        cause: `Cypress found no server at ${address}.`,
        fix: `Start the application, and wait until ${address} answers, before running Cypress.`,
        evidence: [line, server?.line],
      };
    }),
    rule("Can't run because no spec files were found", () => noTestFiles('Cypress', 'specPattern')),
    rule('but did not provide us your Record Key', () =>
      lacking('CYPRESS_RECORD_KEY', 'Cypress was run with `--record`, but `CYPRESS_RECORD_KEY` is empty.'),
    ),
    rule(/detected that the (.{1,40}) process just crashed/, (hit) => ({
      subtype: 'crash',
      cause: `The ${hit.captures[0]} process crashed during a Cypress run, usually for lack of memory.`,
      fix: 'Turn on `experimentalMemoryManagement`, lower `numTestsKeptInMemory`, or split the spec.',
      block: [hit.line, ...after(hit, 12)],
    })),
  ],
};
