import { format, resolveConfig } from 'prettier';
import type { Ecosystem, Reader } from '../../src/readers/reader.js';
import { ECOSYSTEMS } from '../../src/readers/index.js';
import { casesOf, type Case } from '../fixtures/cases.js';

const isRecorded = ({ origin }: Case) => origin === 'recorded';

/** The page of supported tools, formatted as the file at `path` should be. */
export async function toolsPage(path: string): Promise<string> {
  const readers = ECOSYSTEMS.flatMap((ecosystem) => ecosystem.readers);
  const recorded = readers.filter(({ name }) => casesOf(name).some(isRecorded));
  const page = `<!-- Written by \`npm run generate\`. Do not edit. -->

# Supported tools

Faultline has ${readers.length} readers, each of which understands the output of one tool or family of tools. Other output goes to a
general ranker, which reports with lower confidence. You can [add a tool](adding-a-tool.md), or write
[rules of your own](rules.md).

Every reader is tested on sample logs. For ${recorded.length}, at least one was **recorded** from the real tool. The other ${readers.length - recorded.length} have
only logs **written** to match the tool's format, which is weaker proof.

${ECOSYSTEMS.map(section).join('\n\n')}
`;
  return format(page, { ...(await resolveConfig(path)), filepath: path });
}

function section({ title, readers }: Ecosystem): string {
  return [`## ${title}`, '', '| Tool | Reader | Tested on |', '| - | - | - |', ...readers.map(row)].join('\n');
}

function row({ name, title }: Reader): string {
  const proof = casesOf(name).some(isRecorded) ? 'Recorded logs' : 'Written logs only';
  return `| ${title} | \`${name}\` | ${proof} |`;
}
