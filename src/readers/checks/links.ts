import { brokenLink } from '../common/gates.js';
import { after, before, findFirst, place, pointerIn } from '../lines.js';
import { harmless, rule, type Reader } from '../reader.js';

export const lychee: Reader = {
  name: 'lychee',
  title: 'lychee',
  rules: [
    rule(
      ['] http', '] <http', '] file:', '] <file:'],
      /^\s*(?:[*✗] )?\[(?<status>[45]\d\d|ERR(?:OR)?|TIMEOUT)\] <?(?<url>[^\s>]+)>?(?: \(at (?<line>\d+):(?<column>\d+)\))? \| (?<said>.+)/,
      (hit, status, url, line, column, said) => {
        const reason = /^\d/.test(status) && !said.includes(status) ? `status ${status}, ${said}` : said;
        const file = findFirst(before(hit, 100), /^(?:\[(?<listed>\S+)\]:|#+ Errors in (?<headed>\S+))$/);
        const where = file && place(file.captures.join(''), line, column);
        return { ...brokenLink(url, reason, where), evidence: [hit.line, file?.line] };
      },
    ),
  ],
};

export const markdownLinkCheck: Reader = {
  name: 'markdown-link-check',
  title: 'markdown-link-check and Linkspector',
  rules: [
    rule(/^\s*\[✖\] (?<url>\S+) → Status: (?<status>\d+)/, (hit, url, status) => {
      const file = findFirst(before(hit, 500), /^FILE: (.+)/);
      return {
        ...brokenLink(url, `status ${status}`, file && place(file.captures[0])),
        evidence: [hit.line, file?.line],
      };
    }),
    rule(/^🚫 (?<path>[^,]+), (?<url>\S+) ?, (?<status>\w+), (?<line>\d+)/, (_, path, url, status, line) =>
      brokenLink(url, `status ${status}`, place(path, line)),
    ),
  ],
};

export const htmlProofer: Reader = {
  name: 'htmlproofer',
  title: 'HTMLProofer',
  rules: [
    rule(
      /^\s+(?:\* +)?(?:internally linking to|External link|internal image) (?<url>[^\s,;]+)[,;]? (?<reason>.+)/,
      (hit, url, reason) => {
        const page = pointerIn(before(hit, 60), /^(?:\* At|-) (?<path>[^\s:]+)(?::(?<line>\d+):)?$/);
        const where = page?.at;
        return { ...brokenLink(url, reason.replace(/^which /, 'it '), where), evidence: [hit.line, page?.line] };
      },
    ),
  ],
};

export const linkChecker: Reader = {
  name: 'linkchecker',
  title: 'LinkChecker and awesome_bot',
  rules: [
    rule('\nResult     Error: ', /Error: (.+)/, (hit) => {
      const url = findFirst(before(hit, 8), /^(?:Real URL +|URL +`)([^\s']+)/);
      return url && { ...brokenLink(url.captures[0], hit.captures[0]), evidence: [hit.line, url.line] };
    }),
    rule(
      /^\s*\d+\. \[L0*(?<line>[1-9]\d*)\] (?:(?<status>\d{3}) +| +)?(?<url>https?:\S+)(?: +(?<reason>[A-Z].*))?/,
      (hit) => ({
        ...brokenLink(hit.captures[2], hit.captures[1] ? `status ${hit.captures[1]}` : hit.captures[3]),
        block: [...before(hit, 2).reverse(), hit.line, ...after(hit, 20, /^$/)],
        tool: 'awesome_bot',
      }),
    ),
    harmless('\n> White listed:', (hit) => after(hit, 500, /^(?!\s+\d+\. )/)),
  ],
};
