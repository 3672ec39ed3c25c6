import { app, protocol } from 'electron';
import { SCHEME } from './shell/scheme.ts';
import { start } from './shell/start.ts';
import { focusWindow } from './shell/window.ts';
import { MEMORY_FLAGS } from './workers/launchers.ts';

// These must come before `ready`, and nothing here may wait for it: `ready` itself waits for this module to load.
protocol.registerSchemesAsPrivileged([
  { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
]);
app.enableSandbox();
// Chromium hands this switch on to utility processes, whose V8 has started before `execArgv` is read.
app.commandLine.appendSwitch('js-flags', MEMORY_FLAGS.join(' '));

if (app.requestSingleInstanceLock()) {
  app.on('second-instance', () => void app.whenReady().then(focusWindow));
  void app.whenReady().then(start);
} else app.quit();
