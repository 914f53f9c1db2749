// Builds dist/: one CommonJS bundle, which both `import` and `require` load, with its launchers, licences and types.
import { readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { buildSync } from 'esbuild';
import { writeDeclarations } from './declarations.js';

rmSync('dist', { recursive: true, force: true });
const { metafile } = buildSync({
  entryPoints: ['src/index.ts'],
  outfile: 'dist/index.js',
  bundle: true,
  format: 'cjs',
  platform: 'node',
  target: 'node20',
  // A dependency passes it to `createRequire`, which takes a path too.
  define: { 'import.meta.url': '__filename' },
  minify: true,
  legalComments: 'none',
  metafile: true,
});

writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
writeFileSync('dist/action.js', "require('./index.js').runAction();\n");
writeFileSync('dist/cli.js', "#!/usr/bin/env node\nrequire('./index.js').runCli();\n", { mode: 0o755 });
writeFileSync('dist/licenses.txt', licencesOf(Object.keys(metafile.inputs)));
writeDeclarations('src/index.ts', 'dist/types');
// Consumers then get the same copy of zod's types as their own imports do.
writeFileSync('dist/types/package.json', '{ "type": "module" }\n');

/** The name and licence of each package that the files belong to. */
function licencesOf(files: readonly string[]): string {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []));
  const notices = [...folders].map((folder) => {
    const { name, license } = JSON.parse(readFileSync(`${folder}/package.json`, 'utf8')) as Record<string, string>;
    const texts = readdirSync(folder).filter((file) => /^(?:licen[cs]e|notice)/i.test(file));
    return [name, license, ...texts.sort().map((file) => readFileSync(`${folder}/${file}`, 'utf8').trim())].join('\n');
  });
  return `${[...new Set(notices)].sort().join('\n\n')}\n`;
}
