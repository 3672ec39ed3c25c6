#!/usr/bin/env bash
# Builds the optional tfjs-node addon against conda-forge's libtensorflow, where its own download cannot be reached.
# Needs micromamba and a C++ compiler. Run it after `npm ci --ignore-scripts`, which keeps the package in place.
set -euo pipefail
cd "$(dirname "$0")/.."

prefix=${CALQUE_LIBTENSORFLOW:-$HOME/.cache/calque/libtensorflow}
[ -e "$prefix/lib/libtensorflow.so" ] || micromamba create -q -y -p "$prefix" -c conda-forge 'libtensorflow=2.8.0=cpu*'

cd node_modules/@tensorflow/tfjs-node
mkdir -p deps
ln -sfn "$prefix/include" deps/include
ln -sfn "$prefix/lib" deps/lib
npm exec -c 'node-gyp rebuild --loglevel=error -- -Dmodule_name=tfjs_binding -Dmodule_path=lib/napi-v8 -Dnapi_build_version=8' >/dev/null
