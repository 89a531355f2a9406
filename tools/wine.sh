#!/usr/bin/env bash
# Run Windows's Python on a copy of this checkout, under Wine. For Debian 12; needs micromamba.
#
#   tools/wine.sh test [PYTEST ARGUMENTS]   the test suite, by the README's command
#   tools/wine.sh build                     the installer and the zip, into dist/; then the smoke test
#   tools/wine.sh run PROGRAM [ARGUMENTS]   any Windows program, with no Python on its path
#
# It uses a screen of its own, or $FIFTEEN_DISPLAY. All that it makes is in $FIFTEEN_WINE.
set -euo pipefail
source=$(cd "$(dirname "$0")/.." && pwd)
export WINEPREFIX=${FIFTEEN_WINE:-$source/build/wine} WINEDEBUG=-all LC_ALL=C.UTF-8
# No offers to install .NET or a browser, no debugger, and Microsoft's C library, which NumPy needs.
export WINEDLLOVERRIDES='mscoree,mshtml,winedbg.exe,winemenubuilder.exe=;ucrtbase=n,b'
python=$WINEPREFIX/drive_c/Python
copy=$WINEPREFIX/drive_c/Fünfzehn\ source # A space and an umlaut, as in many a user's name.

packages=(wine wine64 wine32:i386 fonts-wine nsis xvfb openbox rsync) # The installer is a 32-bit program.
if ! dpkg-query -s "${packages[@]}" >/dev/null 2>&1; then
  echo "First: sudo dpkg --add-architecture i386; sudo apt update; sudo apt install ${packages[*]}" >&2
  exit 2
fi

if [ -n "${FIFTEEN_DISPLAY:-}" ]; then
  export DISPLAY=$FIFTEEN_DISPLAY
else
  exec {screen}< <(exec Xvfb -displayfd 1 -screen 0 1366x768x24 -nolisten tcp 2>/dev/null)
  server=$!
  trap 'wineserver --kill || true; kill $server' EXIT
  read -r number <&$screen
  export DISPLAY=:$number
  openbox >/dev/null 2>&1 &
fi

# Python under Wine needs pipes for its standard streams, not files.
piped() { wine "$@" < <(:) 2>&1 | cat; }

if [ ! -e "$python/ready" ]; then
  mkdir -p "$WINEPREFIX"
  piped winecfg -v win10
  grep -v 'sel(linux)' "$source/packaging/environment.yml" >"$WINEPREFIX/environment.yml"
  micromamba create --yes --quiet --prefix "$python" --platform win-64 --file "$WINEPREFIX/environment.yml"
  sed -i 's|"extracted_package_dir": "|&Z:|' "$python"/conda-meta/*.json # where the licences are
  rm -rf "${python:?}/lib" # pip, laid out for Linux. Lib has ensurepip.
  cp "$python/ucrtbase.dll" "$WINEPREFIX/drive_c/windows/system32/"
  # Wine 8 aborts in WMI and in CopyFile2. Python has a way round each.
  rm "$python/DLLs/_wmi.pyd"
  sed -i 's/hasattr(_winapi, "CopyFile2")/False/' "$python/Lib/shutil.py"
  touch "$python/ready"
fi

action=${1:-}
shift || true
if [ "$action" = run ]; then
  piped "$@"
  exit
fi
git -C "$source" ls-files --cached --others --exclude-standard >"$WINEPREFIX/files.txt"
mkdir -p "$copy"
find "$copy" -mindepth 1 -maxdepth 1 ! -name .venv ! -name build -exec rm -rf {} +
rsync -a --files-from "$WINEPREFIX/files.txt" --ignore-missing-args "$source" "$copy"
cd "$copy"
export WINEPATH='C:\Python;C:\Python\Library\bin' TCL_LIBRARY='C:\Python\Library\lib\tcl8.6'
case $action in
test) CI=true piped python tests/run.py -rfEs "$@" ;;
build)
  piped python packaging/build.py
  python3 packaging/installer.py # NSIS runs on Linux too.
  mkdir -p "$source/dist"
  cp dist/*.* "$source/dist"
  piped python packaging/smoke_test.py dist/*-setup.exe
  ;;
*) sed -n '2,8s/^# \?//p' "$source/tools/wine.sh" >&2 && exit 2 ;;
esac
