// Builds dist/: CommonJS, which both `import` and `require` load, with its launchers, licences and types.
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { buildSync, transformSync } from 'esbuild';
import { writeDeclarations } from './declarations.js';

const FOR_NODE = { platform: 'node', target: 'node20', minify: true, legalComments: 'none' } as const;

rmSync('dist', { recursive: true, force: true });
mkdirSync('dist/chunks', { recursive: true });
const { outputFiles, metafile } = buildSync({
  ...FOR_NODE,
  entryPoints: ['src/index.ts'],
  outdir: 'dist',
  chunkNames: 'chunks/[name]-[hash]',
  bundle: true,
  // What is behind an `import()` is then not even parsed until it is needed.
  splitting: true,
  format: 'esm',
  // A dependency passes it to `createRequire`, which takes a path too.
  define: { 'import.meta.url': '__filename' },
  metafile: true,
  write: false,
});
// esbuild splits only ES modules, which Node 20 cannot `require`.
for (const { path, text } of outputFiles) {
  writeFileSync(path, transformSync(text, { ...FOR_NODE, format: 'cjs', supported: { 'dynamic-import': false } }).code);
}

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
