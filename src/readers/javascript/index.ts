import type { Ecosystem } from '../reader.js';
import { angular } from './angular.js';
import { ava } from './ava.js';
import { babel } from './babel.js';
import { biome } from './biome.js';
import { bun } from './bun.js';
import { bundleSize } from './bundle-size.js';
import { changesets } from './changesets.js';
import { corepack } from './corepack.js';
import { cypress } from './cypress.js';
import { deno } from './deno.js';
import { docusaurus } from './docusaurus.js';
import { esbuild } from './esbuild.js';
import { eslint } from './eslint.js';
import { jasmine } from './jasmine.js';
import { jest } from './jest.js';
import { karma } from './karma.js';
import { mocha } from './mocha.js';
import { next } from './next.js';
import { node } from './node.js';
import { nodeGyp } from './node-gyp.js';
import { nodeTest } from './node-test.js';
import { npm } from './npm.js';
import { nx } from './nx.js';
import { oxlint } from './oxlint.js';
import { playwright } from './playwright.js';
import { pnpm } from './pnpm.js';
import { postcss } from './postcss.js';
import { prettier } from './prettier.js';
import { qunit } from './qunit.js';
import { rollup } from './rollup.js';
import { sass } from './sass.js';
import { semanticRelease } from './semantic-release.js';
import { stylelint } from './stylelint.js';
import { tsc } from './tsc.js';
import { turbo } from './turbo.js';
import { vite } from './vite.js';
import { vitepress } from './vitepress.js';
import { vitest } from './vitest.js';
import { webpack } from './webpack.js';
import { yarn } from './yarn.js';

export const javascript: Ecosystem = {
  name: 'javascript',
  title: 'JavaScript',
  readers: [
    npm,
    yarn,
    pnpm,
    corepack,
    nodeGyp,
    ...[
      node,
      bun,
      deno,
      tsc,
      eslint,
      stylelint,
      biome,
      oxlint,
      prettier,
      jest,
      vitest,
      mocha,
      jasmine,
      karma,
      ava,
      qunit,
      nodeTest,
      playwright,
      cypress,
      webpack,
      vite,
      rollup,
      esbuild,
      next,
      angular,
      babel,
      sass,
      postcss,
      bundleSize,
      vitepress,
      docusaurus,
      semanticRelease,
      changesets,
      turbo,
      nx,
    ],
  ],
};
