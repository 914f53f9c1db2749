import { describe, expect, test } from '@jest/globals';
import { withFix } from '../../../src/enrich/fix/fix.js';
import { FaultlineError, type Problem } from '../../../src/schema/problem.js';
import { CI, causeOf, fixed, line, placesOf, repositoryOf, workflow } from './support.js';

const THREE_LINES = 'one\ntwo\nthree\n';
const tree = (...paths: string[]) => Object.fromEntries(paths.map((path) => [path, THREE_LINES]));
const at = (path: string, number = 2, within?: string) => ({ places: [{ path, line: number, within }] });

describe('a logged path', () => {
  const files = {
    ...tree(
      'src/app.ts',
      'web/src/app.ts',
      'api/src/only.ts',
      'a/twin.c',
      'b/twin.c',
      'vendor/lib/x.go',
      'json/decoder.py',
    ),
    ...tree(
      'core/src/test/java/com/shop/CartTest.java',
      'core/src/test/java/com/shop/old/CartTest.java',
      'src/Assert.java',
    ),
    ...tree('svc/main_test.go', 'svc/cart/main_test.go', 'svc/cart/cart.go'),
    'svc/go.mod': 'module example.com/shop\n',
  };

  test.each([
    ['/home/runner/work/shop/shop/src/app.ts', 'src/app.ts'],
    ['/Users/runner/work/shop/shop/src/app.ts', 'src/app.ts'],
    ['D:\\a\\shop\\shop\\web\\src\\app.ts', 'web/src/app.ts'],
    ['file:///__w/shop/shop/src/app.ts', 'src/app.ts'],
    ['/github/workspace/src/app.ts', 'src/app.ts'],
    ['/usr/src/app/src/only.ts', 'api/src/only.ts'],
    ['./src/app.ts', 'src/app.ts'],
    ['src/only.ts', 'api/src/only.ts'],
    ['../src/only.ts', 'api/src/only.ts'],
    ['only.ts', 'api/src/only.ts'],
    ['example.com/shop/cart/cart.go', 'svc/cart/cart.go'],
  ])('%s is %s', async (path, file) => {
    const analysis = await fixed(at(path), files);
    expect(placesOf(analysis)).toEqual([`${file}:2`]);
    expect(analysis.affected_files).toEqual([file]);
    expect(analysis.fix_steps).toMatchObject([{ action: 'update', file, line: 2 }]);
  });

  test.each([
    ['CartTest.java', 'com/shop', 'core/src/test/java/com/shop/CartTest.java'],
    ['main_test.go', 'example.com/shop/cart', 'svc/cart/main_test.go'],
    ['main_test.go', 'example.com/shop', 'svc/main_test.go'],
  ])('%s within %s is %s', async (path, within, file) => {
    expect(placesOf(await fixed(at(path, 2, within), files))).toEqual([`${file}:2`]);
  });

  test.each([
    ['twin.c', undefined],
    ['CartTest.java', undefined],
    ['Assert.java', 'org/junit'],
    ['src/absent.ts', undefined],
    ['/home/runner/work/shop/shop/only.ts', undefined],
    ['vendor/lib/x.go', undefined],
    ['x.go', undefined],
    ['/app/node_modules/web/src/app.ts', undefined],
    ['/usr/lib/python3.12/json/decoder.py', undefined],
    ['other.org/shop/cart/cart.go', undefined],
    ['../../../etc/passwd', undefined],
  ])('%s is not reported', async (path, within) => {
    const analysis = await fixed(at(path, 2, within), files);
    expect(analysis).toMatchObject({ affected_files: [], fix_steps: [] });
    expect(placesOf(analysis)).toEqual([]);
  });

  test("is the first of a stack's frames that the project holds", async () => {
    const places = ['node_modules/x/index.js', 'dist/app.js', 'src/app.ts', 'only.ts'].map((path) => ({
      path,
      line: 1,
    }));
    expect(placesOf(await fixed({ places }, files))).toEqual(['src/app.ts:1']);
  });

  test('loses the folder that the project was checked out in', async () => {
    const facts = { workspaces: ['D:/a/shop/shop/code'] };
    expect(placesOf(await fixed(at('code\\src\\app.ts'), files, { facts }))).toEqual(['src/app.ts:2']);
  });

  test('is matched by its end when the log names no workspace', async () => {
    const setting = { facts: { workspaces: [] } };
    expect(placesOf(await fixed(at('/home/ada/shop/web/src/app.ts'), files, setting))).toEqual(['web/src/app.ts:2']);
    expect(placesOf(await fixed(at('/usr/lib/python3.12/json/decoder.py'), files, setting))).toEqual([]);
  });

  test.each([
    'steps:\n  - run: make\n    working-directory: ./web',
    'defaults: { run: { working-directory: web } }\nsteps:\n  - run: make',
    'steps:\n  - uses: actions/checkout@v5\n    with: { path: code }\n  - run: make\n    working-directory: code/web',
  ])('and the commands follow the working directory of %j', async (job) => {
    const analysis = await fixed({ ...at('src/app.ts'), reproduce: 'npx tsc' }, { ...files, [CI]: workflow(job) });
    expect(placesOf(analysis)).toEqual(['web/src/app.ts:2']);
    expect(analysis.metadata?.reproduce).toBe('cd web && npx tsc');
    expect(analysis.fix_steps.at(-1)?.change).toBe('cd web && npx tsc');
  });

  test.each([
    ['test (web, 22)', ['web/src/app.ts:2']],
    ['test (?)', [`${CI}:7`]],
  ])('follows a working directory from the matrix in the job %s, or is not guessed', async (name, places) => {
    const job =
      'strategy: { matrix: { app: [api, web] } }\nsteps:\n  - run: make\n    working-directory: ./${{ matrix.app }}';
    expect(
      placesOf(await fixed(at('src/app.ts'), { ...files, [CI]: workflow(job) }, { job: { id: 1, name } })),
    ).toEqual(places);
  });

  test("follows the script's cd, and a wrapper's package prefix", async () => {
    expect(placesOf(await fixed(at('twin.c'), files, { step: { script: ['cd b && make'] } }))).toEqual(['b/twin.c:2']);
    const prefixed = await fixed({ ...at('src/app.ts'), evidence: [line('error', 'web')] }, files);
    expect(placesOf(prefixed)).toEqual(['web/src/app.ts:2']);
  });

  test("under an image's WORKDIR is looked for in the build context", async () => {
    const setting = { facts: { workdirs: ['/srv/site'] }, step: { script: ['docker build web'] } };
    expect(placesOf(await fixed(at('/srv/site/src/app.ts'), files, setting))).toEqual(['web/src/app.ts:2']);
  });

  test("that is absent gives way to the Dockerfile's failed instruction", async () => {
    const lines = ['Dockerfile:3', '-'.repeat(20), '   3 | >>> RUN make'].map((text) => line(text));
    expect(placesOf(await fixed(at('dist/a.js'), tree('Dockerfile'), { step: { lines } }))).toEqual(['Dockerfile:3']);
  });

  test('is tried with a read when the listing was cut short', async () => {
    const repository = repositoryOf(files, { unlisted: ['src/app.ts'] });
    expect(placesOf(await fixed(at('src/app.ts'), files, { repository }))).toEqual(['src/app.ts:2']);
  });
});

describe('a logged line', () => {
  test('is dropped when the file is shorter', async () => {
    expect(placesOf(await fixed(at('a.c', 4), tree('a.c')))).toEqual(['a.c']);
  });

  test.each([
    [4, 'a.c:2'],
    [1, 'a.c'],
  ])("%d of a pull request's merge commit is %s at its head", async (logged, place) => {
    const built = repositoryOf({ 'a.c': `from\nthe base\n${THREE_LINES}` });
    expect(placesOf(await fixed(at('a.c', logged), tree('a.c'), { built }))).toEqual([place]);
  });

  test('is dropped, with no warning, when the file is too large to read', async () => {
    const read = () => Promise.reject(new FaultlineError('input_too_large', 'Too large.', { hint: 'None.' }));
    expect(placesOf(await fixed(at('a.c'), {}, { repository: { ...repositoryOf(tree('a.c')), read } }))).toEqual([
      'a.c',
    ]);
  });

  test('needs no second read when a code frame proves it', async () => {
    const built = repositoryOf({});
    expect(placesOf(await fixed({ ...at('a.c'), block: [line('> 2 | two')] }, tree('a.c'), { built }))).toEqual([
      'a.c:2',
    ]);
    expect(built.reads.size).toBe(0);
  });

  test('is kept only in the four files that a cause may read', async () => {
    const names = ['a.c', 'b.c', 'c.c', 'd.c', 'e.c'];
    const repository = repositoryOf(tree(...names));
    const analysis = await fixed(
      names.map((name) => at(name)),
      {},
      { repository },
    );
    expect(placesOf(analysis)).toEqual(['a.c:2', 'b.c:2', 'c.c:2', 'd.c:2', 'e.c']);
    expect(repository.reads.size).toBe(4);
  });
});

describe("the job's own annotations", () => {
  const annotation = (path: string, number: number, message = 'error: it broke') => ({
    path,
    line: number,
    level: 'failure' as const,
    message,
  });

  test.each([repositoryOf(tree('a.c', 'b.c')), undefined])(
    'give the place that the log dropped',
    async (repository) => {
      const annotations = [
        annotation('.github', 9),
        annotation('b.c', 1, 'another'),
        annotation('a.c', 3, 'error: it broke\nmore'),
      ];
      const analysis = await fixed({}, {}, { repository, annotations });
      expect(placesOf(analysis)).toEqual(['a.c:3']);
      expect(analysis.fix_steps).toMatchObject([{ action: 'update', file: 'a.c', line: 3 }]);
    },
  );

  test('are not repeated, but for the first', async () => {
    const annotations = [annotation('a.c', 2), annotation('b.c', 2)];
    const analysis = await fixed([at('a.c'), at('b.c'), at('c.c')], tree('a.c', 'b.c', 'c.c'), { annotations });
    expect(placesOf(analysis)).toEqual(['a.c:2', 'c.c:2']);
    expect(analysis.affected_files).toEqual(['a.c', 'b.c', 'c.c']);
  });
});

test("an unreadable repository is one warning, and the log's answer stands", async () => {
  const refuse = () => Promise.reject(new FaultlineError('permission_denied', 'Refused.', { hint: 'Add it.' }));
  const warnings: Problem[] = [];
  const context = { repository: { list: refuse, read: refuse }, warn: (problem: Problem) => warnings.push(problem) };
  for (const cause of [causeOf(at('a.c')), causeOf(at('b.c'))]) {
    expect(await withFix(cause, context)).toBe(cause);
  }
  expect(warnings).toMatchObject([{ code: 'permission_denied' }]);
});
