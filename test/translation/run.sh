#!/usr/bin/env bash
# `npm run test:translation`: the tests that need a real translation model.
set -euo pipefail
source "$(dirname "$0")/export-model.sh"
vitest run test/translation
