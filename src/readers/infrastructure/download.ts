import { code, sentence } from '../../base/prose.js';
import type { Fault } from '../../model/facts/remote.js';
import type { Fact, Finding, Stated } from '../../model/finding.js';
import { emptySecrets, unsetVariable } from '../common/credentials.js';
import { endsQuietly, survivable, verdictIfLast } from '../common/ending.js';
import { urlNear } from '../common/hosts.js';
import { remote } from '../common/remote.js';
import { before, findFirst } from '../lines.js';
import { clue, rule, type Hit, type Reader } from '../reader.js';

/** By curl's exit code. */
const CURL_FAULTS: Record<string, Fault> = {
  5: 'dns',
  6: 'dns',
  7: 'refused',
  18: 'reset',
  28: 'timeout',
  35: 'handshake',
  51: 'certificate',
  52: 'reset',
  55: 'reset',
  56: 'reset',
  60: 'certificate',
  92: 'reset',
};

function curlError(hit: Hit, exitCode: string, message: string): Fact | undefined {
  const status = /returned error: (\d{3})/.exec(message)?.[1];
  if (status) return remote(Number(status), hit);
  const fault = /reset by peer|SYSCALL/.test(message) ? 'reset' : CURL_FAULTS[exitCode];
  const [, host, port] = /connect to (?<host>\S+) port (?<port>\d+)/.exec(message) ?? [];
  if (fault) return remote(fault, hit, { host: host && `${host}:${port ?? ''}` });
  if (exitCode !== '2' && exitCode !== '3' && !message.includes('no URL')) return undefined;
  const [empty] = [
    ...emptySecrets(hit.step),
    ...Object.keys(hit.step.env).filter((name) => /URL|HOST/.test(name) && hit.step.env[name] === ''),
  ];
  if (empty) return unsetVariable(empty, hit.step);
  return {
    subtype: 'invalid_input',
    cause: `\`curl\` got no usable address: ${sentence(message)}`,
    fix: 'Quote the URL, and check that the secret or variable that it is built from is set.',
  };
}

/** A loop that waits for a server prints curl's errors until the server is up. */
function waits({ step }: Hit): boolean {
  return step.script.some((text) => /\b(?:until|while !) curl /.test(text));
}

/** `curl -s` and `wget -q` give their reason only as an exit code. */
function readQuietFailure(hit: Hit, exitCode: string): Finding | undefined {
  const tool = /\b(curl|wget)\b.{0,300} (?:-[A-Za-z]{0,5}[sq]|--silent|--quiet)/.exec(hit.step.script.join('\n'))?.[1];
  if (!tool || !endsQuietly(hit) || hit.step.script.some((text) => text.includes(`exit ${exitCode}`))) return undefined;
  // A handshake that fails without a word was nearly always cut off.
  const meaning =
    tool === 'wget'
      ? exitCode === '4'
        ? remote('refused', hit)
        : undefined
      : curlError(hit, exitCode === '35' ? '56' : exitCode, 'the URL is malformed');
  const answer = exitCode === (tool === 'wget' ? '8' : '22') ? errorStatus(hit, tool) : meaning;
  return (
    answer && {
      ...answer,
      tool,
      ...(answer.kind === 'remote' && { code: `${tool} exit code ${exitCode}` }),
    }
  );
}

function errorStatus(hit: Hit, tool: string): Stated {
  const url = urlNear(hit);
  return {
    subtype: 'api_error',
    cause: `${url ? code(url, 200) : 'The server'} answered ${code(tool)} with an HTTP error.`,
    next: `Check that the address still exists and admits the runner. ${tool === 'wget' ? '`-nv` in place of `-q`' : '`--show-error`'} prints the status.`,
  };
}

export const download: Reader = {
  name: 'download',
  title: 'curl and wget',
  rules: [
    rule(/\bcurl: (?:\((?<exitCode>\d+)\) |(?=no URL))(?<message>.+)/, (hit, exitCode, message) => {
      const meaning = curlError(hit, exitCode, message);
      return meaning && { ...meaning, strength: waits(hit) ? 'clue' : verdictIfLast(hit, 7), tool: 'curl' };
    }),
    survivable(
      [' ERROR 4', ' ERROR 5', 'wget: server returned error'],
      /^[\d-]{10} [\d:]{8} ERROR (?<gnu>\d{3}): |^wget: server returned error: \S+ (?<busybox>\d{3})/,
      (hit) => {
        const request = findFirst(before(hit, 8), /^--[\d :-]{19}-- +(\S+)/);
        const meaning = remote(Number(hit.captures.join('')), hit, { url: request?.captures[0] });
        return { ...meaning, evidence: [hit.line, request?.line], tool: 'wget' };
      },
    ),
    // `--write-out '%{http_code}'` gives 000 when no server answered.
    clue(' 000', /\b(?:HTTP|status|code)(?: code| status)?:? 000/i, (hit) => ({
      ...remote('refused', hit, { code: 'HTTP 000' }),
      tool: 'curl',
    })),
    rule(/^Process completed with exit code ([346-8]|[1-9]\d)\./, readQuietFailure),
  ],
};
