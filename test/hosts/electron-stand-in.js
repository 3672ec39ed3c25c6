/** Stands in for Electron, whose binary a test cannot count on. It throws where Electron's documentation sets a rule. */
import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { runInNewContext } from 'node:vm';

function isPrevented(emitter, name) {
  let prevented = false;
  emitter.emit(name, { preventDefault: () => (prevented = true) });
  return prevented;
}

export function createElectron({ hasLock }) {
  const ready = Promise.withResolvers();
  const seen = {
    isReady: false,
    windows: [],
    schemes: undefined,
    protocols: {},
    handlers: {},
    session: { languages: ['en-US'] },
    switches: {},
    workers: [],
    dialogs: [],
    /** What the user chooses in the next save dialog. */
    savePath: undefined,
    /** What went through Chromium's network, with the system's proxy and certificates. */
    requests: [],
    quits: 0,
  };
  const when =
    (isReady, name, work) =>
    (...input) => {
      assert.equal(seen.isReady, isReady, `${name} must be called ${isReady ? 'after' : 'before'} ready`);
      return work(...input);
    };
  const isBlocked = (url) => new Promise((decided) => seen.session.onRequest({ url }, ({ cancel }) => decided(cancel)));

  class BrowserWindow extends EventEmitter {
    static getAllWindows = () => seen.windows;
    ipc = new EventEmitter();
    webContents = Object.assign(new EventEmitter(), {
      setWindowOpenHandler: (handler) => (this.onOpen = handler),
      send: (channel, ...values) => this.ipc.emit(channel, { sender: 'the IPC event' }, ...structuredClone(values)),
      printToPDF: async ({ pageSize = 'Letter' }) => Buffer.from(`%PDF ${pageSize} ${this.html}`),
    });
    focusCount = 0;
    focus = () => this.focusCount++;
    isMinimized = () => false;

    constructor({ webPreferences }) {
      super();
      assert(seen.isReady, 'a window needs ready');
      assert(isAbsolute(webPreferences.preload ?? '/'), 'the preload is given by absolute path');
      assert.deepEqual(seen.session.languages, [], 'dictionaries are downloaded even with the checker off');
      this.preferences = webPreferences;
      seen.windows.push(this);
    }

    close() {
      if (!isPrevented(this, 'close')) this.destroy();
    }

    destroy() {
      seen.windows.splice(seen.windows.indexOf(this), 1);
      this.emit('closed');
    }

    async loadURL(url) {
      this.frame = { url };
      if (this.preferences.preload) this.#preload();
      assert(!(await isBlocked(url)), 'ERR_BLOCKED_BY_CLIENT');
      this.html = await (await seen.protocols[new URL(url).protocol.slice(0, -1)]({ url })).text();
    }

    /** Runs the preload as a sandbox would: one CommonJS script that can require only `electron`. */
    #preload() {
      this.page = {};
      const invoke = async (channel, ...values) =>
        structuredClone(await seen.handlers[channel]({ senderFrame: this.frame }, ...structuredClone(values)));
      const renderer = {
        ipcRenderer: { invoke, on: (channel, listener) => this.ipc.on(channel, listener) },
        contextBridge: { exposeInMainWorld: (name, api) => (this.page[name] = api) },
      };
      const require = (name) => (assert.equal(name, 'electron'), renderer);
      runInNewContext(readFileSync(this.preferences.preload, 'utf8'), { require, exports: {} });
    }
  }

  const dialogOf = (name, answer) =>
    when(true, name, async (parent, options) => {
      assert(parent instanceof BrowserWindow, 'a dialog without a parent can open behind the window');
      seen.dialogs.push(options);
      return answer();
    });

  const electron = {
    BrowserWindow,
    nativeTheme: { shouldUseDarkColors: false },
    app: Object.assign(new EventEmitter(), {
      enableSandbox: when(false, 'enableSandbox', () => (seen.isSandboxed = true)),
      commandLine: { appendSwitch: when(false, 'appendSwitch', (name, value) => (seen.switches[name] = value)) },
      requestSingleInstanceLock: () => hasLock,
      whenReady: () => ready.promise,
      getPath: (name) => `/home/${name}`,
      getLocaleCountryCode: () => 'FR',
      /** A window that stays open calls it off. */
      quit() {
        if (isPrevented(this, 'before-quit')) return;
        for (const window of [...seen.windows]) window.close();
        if (seen.windows.length > 0) return;
        this.emit('will-quit');
        seen.quits++;
      },
    }),
    protocol: {
      registerSchemesAsPrivileged: when(false, 'registerSchemesAsPrivileged', (schemes) => {
        assert(!seen.schemes, 'schemes are registered once');
        seen.schemes = schemes;
      }),
      handle: when(true, 'protocol.handle', (scheme, handler) => (seen.protocols[scheme] = handler)),
    },
    dialog: {
      showOpenDialog: dialogOf('showOpenDialog', () => ({ filePaths: ['/models/opus'] })),
      showSaveDialog: dialogOf('showSaveDialog', () => ({ canceled: !seen.savePath, filePath: seen.savePath ?? '' })),
    },
    ipcMain: { handle: (channel, handler) => (seen.handlers[channel] = handler) },
    Menu: {
      buildFromTemplate: (template) => Object.assign(template, { popup: () => (seen.popup = template) }),
      setApplicationMenu: when(true, 'setApplicationMenu', (menu) => (seen.menu = menu)),
    },
    session: {
      get defaultSession() {
        assert(seen.isReady, 'defaultSession needs ready');
        const keep = (name) => (value) => (seen.session[name] = value);
        return {
          setSpellCheckerEnabled: keep('spellChecks'),
          setSpellCheckerLanguages: keep('languages'),
          setPermissionRequestHandler: keep('onPermission'),
          setPermissionCheckHandler: keep('hasPermission'),
          webRequest: { onBeforeRequest: keep('onRequest') },
        };
      },
      fromPartition: when(true, 'fromPartition', () => {
        let languages = ['en-US'];
        return {
          setSpellCheckerEnabled: () => undefined,
          setSpellCheckerLanguages: (chosen) => (languages = chosen),
          fetch(url, options) {
            assert.deepEqual(languages, [], 'every session downloads dictionaries');
            assert.notEqual(options.redirect, 'manual', 'Redirect was cancelled');
            seen.requests.push(url);
            return fetch(url, options);
          },
        };
      }),
    },
    utilityProcess: {
      /** V8 takes its flags from Chromium's `js-flags` switch alone. */
      fork: when(true, 'utilityProcess.fork', (entry) => {
        const child = fork(join(import.meta.dirname, 'utility-process.js'), [entry], {
          serialization: 'advanced',
          execArgv: seen.switches['js-flags']?.split(' ') ?? [],
        });
        seen.workers.push(child);
        return Object.assign(child, { postMessage: (message) => child.send(message) });
      }),
    },
  };

  const becomeReady = () => {
    seen.isReady = true;
    ready.resolve();
    return ready.promise;
  };
  return { electron, seen, becomeReady };
}
