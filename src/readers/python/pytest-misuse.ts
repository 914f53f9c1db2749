// Failures that come of how a test uses pytest, and not of the code under test.
import { code } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import type { Words } from '../../model/words.js';
import { when, type Wordings } from '../common/wordings.js';

export const PYTEST_MISUSES: Wordings<Words & Partial<Stated>> = [
  when(/^fixture '(\w+)' not found/, ([fixture]) => ({
    cause: `Nothing defines the fixture ${code(fixture)}.`,
    fix: `Define ${code(fixture)} in a \`conftest.py\`, correct its name, or install the pytest plugin that provides it.`,
  })),
  when(/^async def functions are not natively supported/, () => ({
    subtype: 'module_not_found',
    cause: 'No pytest plugin is there to run `async` tests.',
    fix: 'Install `pytest-asyncio`, and mark the test with `@pytest.mark.asyncio` or set `asyncio_mode = "auto"`.',
  })),
  when(/^\[XPASS\(strict\)\]/, () => ({
    cause: 'A test that is marked as a strict `xfail` now passes.',
    fix: 'Remove its `xfail` mark.',
  })),
  when(/^Different tests were collected between/, () => ({
    cause: 'The pytest-xdist workers collected different tests.',
    fix: 'Give `parametrize` the same values in the same order in every process: sort sets, and use no random or timed ids.',
  })),
  when(
    /^import file mismatch: imported module '([^']+)' has this __file__ attribute: +\S{1,400}-packages/,
    ([name]) => ({
      cause: `${code(name)} was imported from the installed copy of the project, so pytest cannot collect the checkout's file.`,
      fix: 'Install the project as editable (`pip install -e .`), or test the installed copy with `--pyargs`.',
    }),
  ),
  when(/^import file mismatch: imported module '([^']+)'/, ([name]) => ({
    cause: `Two test files are both imported as ${code(name)}, so pytest cannot collect the second.`,
    fix: `Rename one ${code(name)}, add \`__init__.py\` to both folders, or run pytest with \`--import-mode=importlib\`.`,
  })),
  when(/^'(\w+)' not found in `markers`/, ([mark]) => ({
    cause: `The mark ${code(mark)} is not registered.`,
    fix: `Correct the mark ${code(mark)}, or list it under \`markers\` in pytest's configuration.`,
  })),
];
