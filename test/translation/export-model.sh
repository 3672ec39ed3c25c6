#!/usr/bin/env bash
# Exports google-t5/t5-small (Apache 2.0) to ONNX outside the checkout, once. That needs micromamba and a network.
set -euo pipefail
cache=${XDG_CACHE_HOME:-$HOME/.cache}/calque
export CALQUE_TEST_MODEL=$cache/t5-small

if [ ! -d "$CALQUE_TEST_MODEL" ]; then
  micromamba create -qy -p "$cache/exporter" -c conda-forge python=3.11 pip pytorch-cpu >/dev/null
  "$cache/exporter/bin/pip" install -q --root-user-action=ignore optimum-onnx==0.1.0 onnxruntime
  "$cache/exporter/bin/optimum-cli" export onnx --model google-t5/t5-small --task text2text-generation-with-past \
    "$CALQUE_TEST_MODEL.part" >"$cache/export.log" 2>&1 || { cat "$cache/export.log"; exit 1; }
  mv "$CALQUE_TEST_MODEL.part" "$CALQUE_TEST_MODEL"
fi
