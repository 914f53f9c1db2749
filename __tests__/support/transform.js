// Strips types for Jest. `npm run typecheck` is what checks them.
import { transformSync } from 'esbuild';

export default {
  process: (source, path) => ({
    code: transformSync(source, { loader: 'ts', target: 'node20', sourcefile: path, sourcemap: 'inline' }).code,
  }),
};
