import type { Ecosystem } from './reader.js';
import { actions } from './actions/index.js';
import { checks } from './checks/index.js';
import { dotnet } from './dotnet/index.js';
import { go } from './go/index.js';
import { infrastructure } from './infrastructure/index.js';
import { javascript } from './javascript/index.js';
import { jvm } from './jvm/index.js';
import { languages } from './languages/index.js';
import { mobile } from './mobile/index.js';
import { native } from './native/index.js';
import { php } from './php/index.js';
import { python } from './python/index.js';
import { ruby } from './ruby/index.js';
import { rust } from './rust/index.js';
import { system } from './system/index.js';

/** Every reader. Order is for the docs only: the ranker does not depend on it. */
export const ECOSYSTEMS: readonly Ecosystem[] = [
  javascript,
  python,
  jvm,
  go,
  rust,
  native,
  dotnet,
  ruby,
  php,
  mobile,
  languages,
  checks,
  infrastructure,
  actions,
  system,
];
