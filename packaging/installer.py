"""Wrap the built Windows app in its installer. It needs NSIS 3, on any system."""

import shutil
import subprocess
import sys
from pathlib import Path

from description import BUILD, DIST, FILE_TYPES, MAX_INSTALLER, NAME, ROOT, VERSION, download


def main() -> None:
    makensis = shutil.which("makensis") or shutil.which("C:/Program Files (x86)/NSIS/makensis.exe")
    if not makensis or not (DIST / NAME / f"{NAME}.exe").exists():
        sys.exit("This needs NSIS, and the app that build.py makes on Windows.")
    licences = Path(makensis).with_name("COPYING"), Path("/usr/share/doc/nsis/copyright")
    out = download("-setup.exe", "windows")
    values = {
        "NAME": NAME,
        "VERSION": VERSION,
        "APP": DIST / NAME,
        "ICON": BUILD / "fifteen.ico",
        "SIDEBAR": BUILD / "sidebar.bmp",
        "NSIS_LICENCE": next(path for path in licences if path.exists()),
        "OUT": out,
    }
    lines = [f'!define {name} "{value}"' for name, value in values.items()]
    lines.append("!macro EACH_FILE_TYPE ACTION")
    for extension, (english, german) in FILE_TYPES.items():
        lines.append(f'!insertmacro ${{ACTION}} {extension} "{english}" "{german}"')
    lines += ["!macroend", f'!include "{ROOT / "packaging" / "installer.nsi"}"']
    (script := BUILD / "main.nsi").write_text("\n".join(lines), encoding="utf-8-sig")
    subprocess.run([makensis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", script], check=True)
    print(f"{out.name}: {out.stat().st_size / 1e6:.1f} MB")
    if out.stat().st_size > MAX_INSTALLER:
        sys.exit(f"The installer must stay under {MAX_INSTALLER // 10**6} MB.")


if __name__ == "__main__":
    main()
