import type { Ecosystem } from '../reader.js';
import { cargoAudit } from './audit.js';
import { cargo } from './cargo.js';
import { rustc } from './rustc.js';
import { rustfmt } from './rustfmt.js';
import { cargoTest } from './test.js';

export const rust: Ecosystem = { name: 'rust', title: 'Rust', readers: [cargo, rustc, cargoTest, rustfmt, cargoAudit] };
