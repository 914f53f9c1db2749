// What a step is for, as far as its command shows.
import type { Step } from './log.js';

/** Tests provoke errors of every kind on purpose, and talk to servers of their own. */
export function runsTests({ title, script }: Step): boolean {
  return [title, ...script].some((text) =>
    /(?<![a-z])(?:(?:py|vi|c|unit|go|nex)?tests?|jest|mocha|r?spec|e2e|cypress|phpunit|tox|nox)(?![a-z])/.test(
      text.replace(/^\s*(?:if )?test -[a-z] /, ''),
    ),
  );
}

/** A check describes the faults that it finds in the words that other programs use for their own. */
export function runsCheck({ title }: Step): boolean {
  return /check(?!out)|lint(?!-action)|audit|scan|verify|validate|smoke|enforce/i.test(title);
}

/** Whether the step may work on the project's own servers. */
export function reachesOwnServers({ title, script }: Step): boolean {
  return [title, ...script].some((text) =>
    /ssh|scp|\bs?ftp|rsync|deploy(?!-pages)|migrat|lighthouse|http-request|health|webhook|k8s|kubectl|ansible|psql|mysql/i.test(
      text,
    ),
  );
}

/** Commands that do nothing but talk to a registry or a hosted service. */
const HOSTED_CLIENT =
  /^(?:sudo |npx |python3? -m )?(?:(?:apt|apt-get|brew|choco|conda|mamba|pip3?|gem|rustup|snap|npm|pnpm|yarn|bun|bundle|composer|poetry|uv|dotnet|cargo|playwright|cypress) (?:-\S+ )?(?:install|i|ci|update|create|sync|restore|fetch)\b|go mod download|docker (?:pull|push|login)|(?:add-apt-repository|gh|wrangler|vercel|netlify|crowdin|cosign) )/;

/** Whether the step talks only to services that others keep running. */
export function callsOnlyServices(step: Step): boolean {
  if (step.kind === 'setup') return true;
  if (runsTests(step)) return false;
  // Some actions only run the project's own commands.
  if (step.kind === 'action' || step.kind === 'post')
    return !reachesOwnServers(step) && !/retry|emulator/i.test(step.title);
  const commands = step.script.filter((text) => /^\s*[^\s#]/.test(text));
  return commands.length > 0 && commands.every((text) => HOSTED_CLIENT.test(text.trim()));
}

/** A `curl` that keeps nothing of the answer probes or triggers a server, which is then likely the project's own. */
export function onlyProbes({ script }: Step): boolean {
  const text = script.join('\n');
  return (
    /\bcurl /.test(text) &&
    !/ -[A-Za-z]{0,5}O| -[A-Za-z]{0,5}o (?!\/dev\/null)|--output|--remote-name|[^|]\| |> ?[^/&\s]|\$\(curl/.test(text)
  );
}

/** What jobs run with `if: always()`: reporting, collecting and tidying up. */
const AFTERMATH =
  /upload|artifact|report|results?\b|codecov|coveralls|coverage|junit|summary|comment|notif|slack|annotat|github-script|\blogs?\b|clean|tear-?down|\b(?:down|stop|kill|rm|cat|tail|ls|cp|mv|tar|zip|destroy)\b/i;

export function isAftermath(title: string): boolean {
  return AFTERMATH.test(title);
}
