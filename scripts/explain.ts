// Lists every cause that the ranker saw in a log, with its score: `npm run explain -- FILE`.
import { rank } from '../src/rank/rank.js';
import { logFiles } from '../src/adapters/files/log-files.js';
import { readLog } from '../src/sources/log/read.js';
import { Redactor } from '../src/redact/redactor.js';

const SHOWN = 15;

for (const source of (await Promise.all(process.argv.slice(2).map(logFiles))).flat()) {
  const options = { name: source.name, redactor: new Redactor(), warn: console.warn };
  for (const { name, outcome, failedSteps, facts } of await readLog(source.open(), options)) {
    console.log(`${name ?? source.name}: ${outcome}`);
    for (const step of failedSteps) {
      console.log(`  step ${step.title} (${step.lines.length} lines)`);
      for (const cause of rank(step, facts)().slice(0, SHOWN)) {
        const [{ score, tool, subtype, strength, evidence }] = cause;
        console.log(
          `    ${score.toFixed(0).padStart(4)} ${tool} ${subtype} ${strength} ×${cause.length} line ${evidence[0].number}: ${evidence[0].body.trim().slice(0, 120)}`,
        );
      }
    }
  }
}
