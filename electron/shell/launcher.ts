import { utilityProcess } from 'electron';
import { WORKER_ENTRY } from '../workers/launchers.ts';
import type { Launcher } from '../workers/protocol.ts';

/** Electron's launcher. Node's is in workers/. */
export const launch: Launcher = ({ onReply, onExit }) => {
  const child = utilityProcess.fork(WORKER_ENTRY, [], { serviceName: 'Calque worker' });
  // Running out of memory is an `error` first, which would be thrown in the main process if nothing listened.
  child.on('message', onReply).on('exit', onExit).on('error', onExit);
  // It cannot be killed before it has spawned.
  return {
    send: (request) => child.postMessage(request),
    kill: () => void (child.kill() || child.once('spawn', () => child.kill())),
  };
};
