import { checker, messageRule } from '../common/checker.js';
import { builtBy } from '../common/invocation.js';
import { after, pointerIn } from '../lines.js';
import type { Reader } from '../reader.js';

const SOLC = checker('solc', 'compile', builtBy('forge build', 'forge test', 'hardhat compile', 'solc'));

export const solidity: Reader = {
  name: 'solidity',
  title: 'Solidity (solc, Foundry, Hardhat)',
  rules: [
    messageRule(
      ['\nParserError', '\nDeclarationError', '\nTypeError', '\nError (', '\nError: '],
      /^\w{0,20}Error(?: \((?<code>\d+)\))?: (?<message>.+)/,
      (hit, said) => {
        const pointer = pointerIn(after(hit, 1), /^ *--> (?<path>\S+\.sol):(?<line>\d+):(?<column>\d+)/);
        const block = [hit.line, ...after(hit, 6, /^$/)];
        return pointer && SOLC(hit, { ...said, at: pointer.at, evidence: [hit.line, pointer.line], block });
      },
    ),
  ],
};
