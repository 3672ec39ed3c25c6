import { execFileSync } from 'node:child_process';
import { join } from 'node:path';

/** Threads sleep while they wait, and freed memory is kept for the next step. */
const SETTINGS = {
  OMP_WAIT_POLICY: 'passive',
  GLIBC_TUNABLES: 'glibc.malloc.hugetlb=1',
  MALLOC_MMAP_MAX_: '0',
  MALLOC_TRIM_THRESHOLD_: '8000000000',
};

/** Runs one of the scripts in python/, with the interpreter that `CALQUE_PYTHON` names. */
export const python = (script: string, args: string[], output: 'inherit' | 'pipe' = 'inherit') =>
  execFileSync(process.env.CALQUE_PYTHON ?? 'python3', ['-B', join(import.meta.dirname, 'python', script), ...args], {
    stdio: ['ignore', output, 'inherit'],
    env: { ...SETTINGS, ...process.env },
    encoding: 'utf8',
  });
