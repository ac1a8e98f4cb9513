#!/usr/bin/env bash
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
cd "${APP:-/app}"
for patch in "$here"/*.patch; do
  GIT_CEILING_DIRECTORIES=$(dirname "$PWD") git apply --recount --unidiff-zero --ignore-whitespace --whitespace=nowarn "$patch"
done
