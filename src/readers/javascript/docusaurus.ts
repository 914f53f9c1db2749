import { code, sentence } from '../../base/prose.js';
import type { Stated } from '../../model/finding.js';
import { checker } from '../common/checker.js';
import { cli } from '../common/invocation.js';
import { after, findFirst, place, valueIn } from '../lines.js';
import { rule, type Hit, type Reader } from '../reader.js';

const DOCUSAURUS = checker('Docusaurus', 'docs_build', cli('docusaurus build', { from: 'npm' }));

export const docusaurus: Reader = {
  name: 'docusaurus',
  title: 'Docusaurus',
  rules: [
    rule('Docusaurus found broken ', /Error: Docusaurus found broken/, brokenLinks),
    rule(/MDX compilation failed for file "([^"]+)"/, (hit, path) => {
      const block = after(hit, 25);
      const cause = findFirst(block, /^Cause: (.*)/);
      const line = valueIn(block, /"line": (\d+)/);
      const message = cause?.captures[0] ?? 'invalid MDX';
      return DOCUSAURUS(hit, { message, at: place(path, line), evidence: [hit.line, cause?.line], block });
    }),
    rule('These sidebar document ids do not exist', (hit) => {
      const [first] = after(hit, 1);
      return {
        subtype: 'docs_build',
        cause: `The sidebar lists a document that does not exist: ${sentence(first?.body.replace(/^\s*- /, '') ?? '')}`,
        fix: 'Correct that id in the sidebars file, or add the document.',
        evidence: [hit.line, first],
      };
    }),
  ],
};

function brokenLinks(hit: Hit): Stated | undefined {
  const block = after(hit, 60);
  const page = findFirst(block, /[Oo]n source page path = (\S{1,300}):/);
  const link = findFirst(block, /-> linking to (\S+)/);
  if (!page || !link) return undefined;
  return {
    subtype: 'broken_links',
    cause: `The page ${code(page.captures[0])} links to ${code(link.captures[0])}, which the site does not have.`,
    fix: `Correct the link to ${code(link.captures[0])}, or add its target.`,
    evidence: [hit.line, page.line, link.line],
    block,
  };
}
