import { spawnSync } from 'node:child_process';

/** Whether the optional tfjs-node addon loads here. CI builds it, and must not pass without it. */
export const hasNativeBackend =
  process.env.CALQUE_EXPECT_NATIVE === '1' ||
  spawnSync(process.execPath, ['-e', "require('@tensorflow/tfjs-node')"]).status === 0;
