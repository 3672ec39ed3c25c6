appId: app.calque.desktop
directories:
  output: dist
  buildResources: build
icon: resources/icon.png
files:
  - out/**
  - resources/packs/**
  # A packaged app trains on WebAssembly: the addon would have to be built for each platform, and weighs 400 MB.
  - '!**/node_modules/{@tensorflow/tfjs-node,node,node-*-{x64,arm64}}/**'
  - '!**/node_modules/@tensorflow/*/dist/**/*.{map,d.ts}'
asarUnpack:
  - '**/node_modules/better-sqlite3/**'
# better-sqlite3 is a Node-API addon and ships its binaries.
npmRebuild: false
publish: null
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
linux:
  # A .deb can set up Chromium's sandbox on Ubuntu 24.04; an AppImage cannot.
  target: deb
  category: Education
  maintainer: The Calque authors
mac:
  target: dmg
  category: public.app-category.education
win:
  target: nsis
