import type { Ecosystem } from '../reader.js';
import { access } from './access.js';
import { environment } from './environment.js';
import { loader } from './loader.js';
import { network } from './network.js';
import { powershell } from './powershell.js';
import { requirements } from './requirements.js';
import { resources } from './resources.js';
import { scripts } from './scripts.js';
import { shell } from './shell.js';
import { utilities } from './utilities.js';

export const system: Ecosystem = {
  name: 'system',
  title: 'Any step',
  readers: [access, environment, loader, network, powershell, requirements, resources, scripts, shell, utilities],
};
