import { after, before, findFirst, place } from '../lines.js';
import type { Reader } from '../reader.js';
import { brokenLink } from '../common/violation.js';

export const lychee: Reader = {
  name: 'lychee',
  title: 'lychee',
  rules: [
    {
      cue: ['] http', '] <http', '] file:', '] <file:'],
      pattern:
        /^\s*(?:[*✗] )?\[(?<status>[45]\d\d|ERR(?:OR)?|TIMEOUT)\] <?(?<url>[^\s>]+)>?(?: \(at (?<line>\d+):(?<column>\d+)\))? \| (?<said>.+)/,
      read(hit) {
        const [status, url, line, column, said] = hit.captures;
        const reason = /^\d/.test(status) && !said.includes(status) ? `status ${status}, ${said}` : said;
        const file = findFirst(before(hit, 100), /^(?:\[(?<listed>\S+)\]:|#+ Errors in (?<headed>\S+))$/);
        const where = file && place(file.captures.join(''), line, column);
        return { ...brokenLink(url, reason, where), evidence: [hit.line, file?.line] };
      },
    },
  ],
};

export const markdownLinkCheck: Reader = {
  name: 'markdown-link-check',
  title: 'markdown-link-check and Linkspector',
  rules: [
    {
      cue: ' → Status: ',
      pattern: /^\s*\[✖\] (?<url>\S+) → Status: (?<status>\d+)/,
      read(hit) {
        const [url, status] = hit.captures;
        const file = findFirst(before(hit, 500), /^FILE: (.+)/);
        return {
          ...brokenLink(url, `status ${status}`, file && place(file.captures[0])),
          evidence: [hit.line, file?.line],
        };
      },
    },
    {
      cue: '\n🚫 ',
      pattern: /^🚫 (?<path>[^,]+), (?<url>\S+) ?, (?<status>\w+), (?<line>\d+)/,
      read: ({ captures: [path, url, status, line] }) => brokenLink(url, `status ${status}`, place(path, line)),
    },
  ],
};

export const htmlProofer: Reader = {
  name: 'htmlproofer',
  title: 'HTMLProofer',
  rules: [
    {
      cue: ['internally linking to ', 'External link ', 'internal image '],
      pattern:
        /^\s+(?:\* +)?(?:internally linking to|External link|internal image) (?<url>[^\s,;]+)[,;]? (?<reason>.+)/,
      read(hit) {
        const page = findFirst(before(hit, 60), /^(?:\* At|-) (?<path>[^\s:]+)(?::(?<line>\d+):)?$/);
        const [url, reason] = hit.captures;
        const where = page && place(page.captures[0], page.captures[1]);
        return { ...brokenLink(url, reason.replace(/^which /, 'it '), where), evidence: [hit.line, page?.line] };
      },
    },
  ],
};

export const linkChecker: Reader = {
  name: 'linkchecker',
  title: 'LinkChecker and awesome_bot',
  rules: [
    {
      cue: '\nResult     Error: ',
      pattern: /Error: (.+)/,
      read(hit) {
        const url = findFirst(before(hit, 8), /^(?:Real URL +|URL +`)([^\s']+)/);
        return url && { ...brokenLink(url.captures[0], hit.captures[0]), evidence: [hit.line, url.line] };
      },
    },
    {
      cue: '. [L',
      pattern:
        /^\s*\d+\. \[L0*(?<line>[1-9]\d*)\] (?:(?<status>\d{3}) +| +)?(?<url>https?:\S+)(?: +(?<reason>[A-Z].*))?/,
      read: (hit) => ({
        ...brokenLink(hit.captures[2], hit.captures[1] ? `status ${hit.captures[1]}` : hit.captures[3]),
        block: [...before(hit, 2).reverse(), hit.line, ...after(hit, 20, /^$/)],
        tool: 'awesome_bot',
      }),
    },
    { cue: '\n> White listed:', harmless: (hit) => after(hit, 500, /^(?!\s+\d+\. )/) },
  ],
};
