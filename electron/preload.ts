import { contextBridge, ipcRenderer } from 'electron';
import { CHANNELS, type Bridge, type MenuCommand } from './bridge.ts';

let flush = () => Promise.resolve(true);
ipcRenderer.on(CHANNELS.closing, () => void flush().then((mayClose) => ipcRenderer.invoke(CHANNELS.flushed, mayClose)));

const bridge: Bridge = {
  perform: (name, input) => ipcRenderer.invoke(CHANNELS.operation, name, input),
  chooseFolder: () => ipcRenderer.invoke(CHANNELS.folder),
  saveFile: (name, bytes) => ipcRenderer.invoke(CHANNELS.file, name, bytes),
  savePdf: (name, html) => ipcRenderer.invoke(CHANNELS.pdf, name, html),
  onMenu: (listener) => void ipcRenderer.on(CHANNELS.menu, (_, command: MenuCommand) => listener(command)),
  onClosing: (listener) => void (flush = listener),
};

contextBridge.exposeInMainWorld('calque', bridge);
