appId: app.calque.desktop
directories:
  output: dist
  buildResources: build
icon: resources/icon.png
files:
  - out/{main,preload,renderer}/**
  - resources/{packs,reader}/**
  # A packaged app trains on WebAssembly: the addon would have to be built for each platform, and weighs 400 MB.
  - '!**/node_modules/{@tensorflow/tfjs-node,node,node-*-{x64,arm64}}/**'
  # TensorFlow.js ships each package in a dozen builds; Node loads one.
  - '!**/node_modules/@tensorflow/*/{dist,src,wasm-out}/**'
  - '**/node_modules/@tensorflow/*/dist/*.{node.js,wasm}'
  - '!**/node_modules/{core-js,@types}/**'
  - '!**/node_modules/better-sqlite3/{deps,src}/**'
  # Of ONNX Runtime, only this system's addon is needed, and the one WebAssembly build that stands in for it.
  - '!**/node_modules/onnxruntime-web/{dist,docs,lib}/**'
  - '**/node_modules/onnxruntime-web/dist/{ort.node.min.mjs,ort-wasm-simd-threaded.mjs,ort-wasm-simd-threaded.wasm}'
  - '!**/node_modules/onnxruntime-node/bin/*/!(${platform})/**'
  - '!**/node_modules/onnxruntime-node/bin/*/*/!(${arch})/**'
  - '!**/node_modules/@huggingface/transformers/{dist,src,types}/**'
  - '**/node_modules/@huggingface/transformers/dist/transformers.node.mjs'
  # Of PDF.js's own package only the character maps are used.
  - '!**/node_modules/pdfjs-dist/{build,iccs,image_decoders,legacy,standard_fonts,types,wasm,web}/**'
  - '!**/node_modules/@napi-rs/canvas*/**'
  - '!**/node_modules/@e965/xlsx/dist/xlsx.*'
  - '!**/*.{map,d.ts,d.cts,d.mts}'
# Outside the archive, where people can read them.
extraResources:
  - { from: out/licences, to: licences }
  - { from: ., to: licences, filter: [LICENSE, NOTICE.md] }
asarUnpack:
  - resources/reader/**
  - '**/node_modules/{better-sqlite3,onnxruntime-node,onnxruntime-web,sharp,@img}/**'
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
  # Setting fuses breaks the signature that Apple silicon insists on.
  resetAdHocDarwinSignature: true
linux:
  # A .deb can set up Chromium's sandbox on Ubuntu 24.04; an AppImage cannot.
  target: deb
  category: Education
  maintainer: The Calque authors
mac:
  target: dmg
  category: public.app-category.education
  # On the other systems these lie beside the program already.
  extraResources:
    - { from: node_modules/electron/dist, to: licences/electron, filter: [LICENSE*] }
win:
  target: nsis
