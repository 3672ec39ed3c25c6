// On Linux, onnxruntime-node's install script downloads CUDA libraries unless it finds their files, and fails the
// install if it cannot. Calque runs on the CPU, and a dependency cannot set npm's options, so this leaves empty files.
// npm runs every package's `preinstall` before any `postinstall`.
import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

try {
  const runtime = dirname(createRequire(import.meta.url).resolve('onnxruntime-node/package.json'));
  for (const provider of ['cuda', 'shared', 'tensorrt'])
    writeFileSync(join(runtime, `bin/napi-v6/linux/x64/libonnxruntime_providers_${provider}.so`), '', { flag: 'a' });
} catch (error) {
  if (/** @type {NodeJS.ErrnoException} */ (error).code !== 'MODULE_NOT_FOUND') throw error;
}
