#!/usr/bin/env bash
# Makes .venv, and finds or installs what judging needs. Does nothing when all is in place.
# `setup.sh audit` adds OCR and speech recognition, and `setup.sh servers` adds PostgreSQL, Redis and libfaketime.
set -euo pipefail
cd "$(dirname "$0")/.."

find_python() {
  for candidate in ${PYTHON:-python3 python3.13 python3.12 python3.11}; do
    if "$candidate" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
      echo "$candidate"
      return
    fi
  done
  echo "codesign needs Python 3.11 or later. Name yours: PYTHON=/path/to/python make setup" >&2
  return 2
}

install_system_package() {
  local sudo=""
  [ "$(id -u)" = 0 ] || sudo=sudo
  echo "setup: installing $1 from the system's packages"
  if command -v apt-get >/dev/null; then
    $sudo apt-get update -qq && $sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$1" >/dev/null
  elif command -v dnf >/dev/null; then
    $sudo dnf install -y -q "$1"
  elif command -v pacman >/dev/null; then
    $sudo pacman -S --noconfirm "$1"
  else
    return 1
  fi
}

has_browser() {
  .venv/bin/python -c 'from codesign.browser.executable import find_chromium; find_chromium()' 2>/dev/null
}

download_browser() {
  echo "setup: downloading Playwright's headless Chromium"
  .venv/bin/playwright install --with-deps --only-shell chromium
}

wanted=$(cat pyproject.toml requirements.lock | cksum)
if [ "$(cat .venv/.installed 2>/dev/null)" != "$wanted" ]; then
  echo "setup: installing the packages of requirements.lock into .venv"
  python=$(find_python)
  [ -x .venv/bin/pip ] || "$python" -m venv .venv ||
    { install_system_package python3-venv && "$python" -m venv .venv; }
  .venv/bin/pip install --quiet --constraint requirements.lock --editable '.[dev,inspect,ray,translate]'
  echo "$wanted" >.venv/.installed
  rm -f .venv/.ready
fi

if [ ! -e .venv/.ready ]; then
  # A failure to install is left for `doctor` to explain.
  command -v git >/dev/null || install_system_package git || true
  command -v bwrap >/dev/null || [ "$(uname)" != Linux ] || install_system_package bubblewrap || true
  has_browser || install_system_package chromium-headless-shell || download_browser ||
    install_system_package chromium || true
  # The bundled apps are laid out for this font's widths.
  if command -v apt-get >/dev/null && [ ! -d /usr/share/fonts/truetype/liberation ]; then
    install_system_package fonts-liberation || true
  fi
  .venv/bin/codesign doctor
  touch .venv/.ready
fi

if [ -n "${1:-}" ]; then # the audit needs them too
  has_server() { .venv/bin/python -c "from codesign.services.servers import find_$1; find_$1()" 2>/dev/null; }
  has_server postgres || install_system_package postgresql
  has_server redis || install_system_package redis-server
  .venv/bin/python -c 'from codesign.builds.server import find_faketime; find_faketime()' 2>/dev/null ||
    install_system_package libfaketime
fi

if [ "${1:-}" = audit ]; then
  command -v tesseract >/dev/null || install_system_package tesseract-ocr
  if ! .venv/bin/python -c 'from codesign.media.whisper import is_installed; exit(not is_installed())'; then
    echo "setup: installing the whisper extra, with PyTorch, into .venv"
    .venv/bin/pip install --quiet --constraint requirements.lock --constraint requirements-whisper.lock --editable '.[whisper]'
  fi
fi
