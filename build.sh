#!/usr/bin/env bash
# ./build.sh                 write the site to dist/
# ./build.sh serve           build, then serve the site on this computer and open it
# ./build.sh test [ARGS]     run the linters and every test that is not marked slow; ARGS go to pytest
# ./build.sh test-all [ARGS] the same, with the slow tests: packaging, training, Firefox and WebKit
# ./build.sh bench [NAME]    run the benchmarks
# ./build.sh screenshots     redraw the README's pictures
# ./build.sh words [ARGS]    update the translation files from the sources; or `add TAG`, or `check [TAG]`
# ./build.sh pictures TAG    draw every screen in one language, and list the text that does not fit
# Each command installs what it is missing into node_modules/ and .venv/.
set -euo pipefail
cd "$(dirname "$0")"

case $OSTYPE in
  msys* | cygwin*) VENV=.venv/Scripts ;;
  *) VENV=.venv/bin ;;
esac

die() { echo "build.sh: $*" >&2; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

find_python() {
  for PYTHON in python3 python3.14 python3.13 python3.12 python3.11 python; do
    "$PYTHON" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && return
  done
  die "Python 3.11 or newer is needed. Install it, and run this again."
}

install_node_packages() {
  have node && have npm || die "Node 20 or newer is needed, with npm. Install it, and run this again."
  [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ] || die "Node 20 or newer is needed; this is $(node -v)."
  if ! cmp -s package-lock.json node_modules/.installed; then
    npm ci --no-audit --no-fund
    cp package-lock.json node_modules/.installed
  fi
}

install_python_tools() {
  if ! cmp -s requirements-dev.txt .venv/.installed; then
    "$PYTHON" -m venv .venv || die "Python's venv module is needed (on Debian: apt install python3-venv)."
    "$VENV/python" -m pip install --quiet -r requirements-dev.txt
    cp requirements-dev.txt .venv/.installed
  fi
}

install_debian_packages() {
  [ "$(id -u)" = 0 ] && have apt-get || return 1
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

install_chromium() {
  "$VENV/python" -m tools.testing.chromium && return
  "$VENV/python" -m playwright install chromium && "$VENV/python" -m tools.testing.chromium && return
  install_debian_packages chromium || die "Chromium is needed for the tests. Put one on PATH, and run this again."
}

# Without them, Chromium on Linux draws Japanese, Korean and Chinese as boxes. Other systems have their own.
install_asian_fonts() {
  [[ $OSTYPE != linux* ]] || [ -n "$(fc-list :lang=ko 2>/dev/null)" ] || install_debian_packages fonts-noto-cjk ||
    echo "build.sh: no font for Japanese, Korean or Chinese (on Debian: fonts-noto-cjk)." >&2
}

# The browser tests are quicker in Chromium's headless shell, but do not need it.
install_headless_shell() { have chromium-headless-shell || install_debian_packages chromium-headless-shell || true; }

install_other_browsers() {
  { have firefox-esr || have firefox; } && have WebKitWebDriver && have xvfb-run ||
    install_debian_packages firefox-esr webkit2gtk-driver xvfb xauth ||
    die "Install Firefox, WebKitWebDriver and xvfb-run (on Debian: firefox-esr webkit2gtk-driver xvfb)."
  PATH="$PATH:$PWD/build/gecko/bin"
  have geckodriver || { have micromamba && micromamba create -qy -p "$PWD/build/gecko" -c conda-forge geckodriver; } ||
    die "Put geckodriver on PATH (conda-forge has it), and run this again."
}

build() { find_python; install_node_packages; "$PYTHON" -m tools.site; }
build_for_testing() { build; install_python_tools; install_chromium; install_asian_fonts; }

lint() {
  "$VENV/ruff" check
  "$VENV/ruff" format --check
  "$VENV/lint-imports" --no-cache
  "$VENV/python" -m mypy
}

# The linters and the build take about as long as each other, so they run side by side.
build_and_lint() {
  find_python; install_node_packages; install_python_tools
  lint &
  build_for_testing; install_headless_shell
  wait $!
}

PYTEST=("$VENV/python" -m pytest --numprocesses 2 --dist loadgroup)

command=${1:-build}
[ $# = 0 ] || shift
case $command in
  build) build ;;
  serve) build; exec "$PYTHON" -m tools.launcher play "$@" ;;
  test) build_and_lint; exec "${PYTEST[@]}" -m "not slow" "$@" ;;
  test-all) install_other_browsers; build_and_lint; exec xvfb-run -a "${PYTEST[@]}" "$@" ;;
  bench) build_for_testing; exec "$VENV/python" -m tools.bench "$@" ;;
  screenshots) build_for_testing; exec "$VENV/python" -m tools.screenshots ;;
  words) find_python; install_python_tools; exec "$VENV/python" -m tools.words "$@" ;;
  pictures) build_for_testing; exec "$VENV/python" -m tools.words.pictures "$@" ;;
  *) die "unknown command '$command'; use serve, test, test-all, bench, screenshots, words or pictures" ;;
esac
