// Reports on the tests' simulated month, and photographs the Markdown with its chart. Mermaid is too heavy for a dependency:
//
//   npm pack mermaid && tar xf mermaid-*.tgz package/dist/mermaid.min.js
//   npx tsx scripts/render-trends.ts package/dist/mermaid.min.js
import { pathToFileURL } from 'node:url';
import { startGitHub } from '../__tests__/support/github/server.js';
import { simulatedMonth } from '../__tests__/support/month.js';
import { NOW, pass } from '../__tests__/support/trends.js';
import { trendsMarkdown } from '../src/present/trends/markdown.js';
import { photograph, toHtml } from './photograph.js';

const [mermaid] = process.argv.slice(2);
if (!mermaid) throw new Error('Give the path of mermaid.min.js.');

const github = await startGitHub(simulatedMonth(NOW));
const { trends } = await pass(github);
await github.close();

const html = toHtml(trendsMarkdown(trends)).replace(
  /<pre><code class="language-mermaid">([^<]*)<\/code><\/pre>/,
  '<div class="mermaid">$1</div>',
);
photograph(`${html}<script src="${pathToFileURL(mermaid).href}"></script>`, 'docs/images/trends.png', 'mermaid.run()');
