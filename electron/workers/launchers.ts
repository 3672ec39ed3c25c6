import { fork } from 'node:child_process';
import { extname, join } from 'node:path';
import type { Launcher } from './protocol.ts';

/** Beside this file in the source and in the bundle alike. */
export const WORKER_ENTRY = join(import.meta.dirname, `worker${extname(import.meta.filename)}`);

/** Left to itself, V8 lets garbage fill hundreds of megabytes, and is no faster for it. */
export const MEMORY_FLAGS = ['--max-semi-space-size=8', '--heap-growing-percent=30'];

/** Node's launcher. Electron's is in shell/. */
export const forkWorker: Launcher = ({ onReply, onExit }) => {
  const child = fork(WORKER_ENTRY, {
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    execArgv: MEMORY_FLAGS,
  });
  child.on('message', onReply).once('exit', onExit).on('error', onExit);
  return { send: (request) => void child.send(request), kill: () => void child.kill('SIGKILL') };
};

/** For one short command, where starting a process would take longer than the work. Never given native code. */
export const inThisProcess: Launcher = ({ onReply }) => {
  const started = import('./answer.ts').then(({ answerer }) => answerer(onReply));
  return { send: (request) => void started.then((answer) => answer(request)), kill: () => undefined };
};
