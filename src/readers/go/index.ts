import type { Ecosystem } from '../reader.js';
import { goBuild } from './build.js';
import { ginkgo } from './ginkgo.js';
import { gofmt } from './gofmt.js';
import { golangciLint } from './golangci-lint.js';
import { goreleaser } from './goreleaser.js';
import { govulncheck } from './govulncheck.js';
import { goModules } from './modules.js';
import { goPanic } from './panic.js';
import { goTest } from './test.js';

export const go: Ecosystem = {
  name: 'go',
  title: 'Go',
  readers: [goBuild, goModules, goTest, ginkgo, goPanic, golangciLint, gofmt, govulncheck, goreleaser],
};
