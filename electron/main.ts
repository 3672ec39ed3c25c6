import { app, protocol } from 'electron';
import { focusWindow, SCHEME } from './shell/window.ts';
import { start } from './shell/start.ts';

// These must come before `ready`, and nothing here may wait for it: `ready` itself waits for this module to load.
protocol.registerSchemesAsPrivileged([
  { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true } },
]);
app.enableSandbox();

if (app.requestSingleInstanceLock()) {
  app.on('second-instance', () => void app.whenReady().then(focusWindow));
  void app.whenReady().then(start);
} else app.quit();
