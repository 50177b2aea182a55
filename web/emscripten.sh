# shellcheck shell=bash
# Puts Emscripten and Node.js on the PATH. Sourced from the project's root, after scripts/setup.sh.

# Debian 12's Emscripten has no C++20 library.
if ! command -v emcmake >/dev/null; then
  install_conda_packages "$PWD/build/web-emscripten" emscripten=4.0.9
  PATH=$PWD/build/web-emscripten/bin:$PATH
fi
