"""What PyInstaller puts into the app, on each system. ``build.py`` runs it."""

import sys
from importlib.util import find_spec
from pathlib import Path

from PIL import Image
from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.utils.hooks import collect_data_files, collect_submodules

sys.path.insert(0, SPECPATH)  # noqa: F821 (PyInstaller defines it.)

import licences
from description import APP, BUILD, BUNDLE_ID, FILE_TYPES, NAME, ROOT, SYSTEM, VERSION

from fifteen.draw.font import font_file
from fifteen.draw.icon import icon
from fifteen.draw.palette import LIGHT

# A student's heuristic may import any of the standard library, but for these.
LEFT_OUT = {
    *("antigravity", "this", "idlelib", "lib2to3", "pydoc_data", "test", "turtle", "turtledemo"),
    *("ensurepip", "venv", "pip", "setuptools", "pkg_resources", "_distutils_hack"),
    *("ssl", "_ssl", "_hashlib", "sqlite3", "_sqlite3", "dbm", "_dbm", "_gdbm"),  # large, unused
    *("readline", "curses", "_curses", "_curses_panel", "nis", "crypt", "_crypt"),  # GPL, or old
    "_wmi",  # Asking it for the system's name can take seconds.
    *("numba.np.ufunc.omppool", "numba.np.ufunc.tbbpool"),  # The engine has its own threads.
}
FONTS = "weblate_fonts/static/weblate_fonts/kurinto/ttf"

analysis = Analysis(
    [str(ROOT / "packaging/start.py")],
    datas=[
        *collect_data_files("fifteen", excludes=["**/*.po", "docs/images"]),
        *collect_data_files("ttkbootstrap"),
        *((str(font_file(bold)), FONTS) for bold in (False, True)),
    ],
    hiddenimports=[
        *collect_submodules("fifteen"),  # Views, commands and exercises are loaded by name.
        *(n for n in sorted(sys.stdlib_module_names - LEFT_OUT) if n[0] != "_" and find_spec(n)),
        "PIL._tkinter_finder",
        "weblate_fonts",
    ],
    excludes=sorted(LEFT_OUT),
    # The cache of machine code is keyed by the source, and the log quotes it.
    module_collection_mode={"fifteen": "pyz+py"},
)
# X11, fontconfig and the C library belong to the user's system. So does Windows's C library.
ours = (Path(sys.prefix).resolve(), Path(sys.base_prefix).resolve())
analysis.binaries = [
    (name, source, kind)
    for name, source, kind in analysis.binaries
    if kind == "SYMLINK" or any(Path(source).resolve().is_relative_to(folder) for folder in ours)
    if not name.lower().startswith(("api-ms-win-", "ucrtbase"))
]

notices = BUILD / "LICENCES.txt"
sources = [*analysis.scripts, *analysis.pure, *analysis.binaries, *analysis.datas]
files = [Path(source) for _name, source, kind in sources if kind != "SYMLINK" and source != "-"]
notices.write_text(
    licences.notices(files, own=(ROOT / "packaging", BUILD / "work")), encoding="utf-8"
)
analysis.datas.append((notices.name, str(notices), "DATA"))

sides = [16, 24, 32, 48, 64, 128, 256]
icon(256).save(BUILD / "fifteen.ico", append_images=[icon(side) for side in sides])
icon(1024).save(BUILD / "fifteen.icns")
sidebar = Image.new("RGB", (328, 628), LIGHT["accent_soft"])  # of the installer, at twice its size
sidebar.paste(icon(200), (64, 90), icon(200))
sidebar.save(BUILD / "sidebar.bmp")
modules = PYZ(analysis.pure)


def program(name, console):
    options = {}
    if SYSTEM == "windows":
        options = {"icon": str(BUILD / "fifteen.ico"), "version": version_resource()}
    return EXE(
        modules, analysis.scripts, exclude_binaries=True, name=name, console=console, **options
    )


def version_resource():
    """The name that Windows shows in “Open with” and in the Task Manager."""
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, VERSION.split(".")), 0)
    texts = {"FileDescription": NAME, "ProductName": NAME, "ProductVersion": VERSION}
    table = info.StringTable("040904B0", [info.StringStruct(*text) for text in texts.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x409, 0x4B0])])
    return info.VSVersionInfo(
        info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language]
    )


# Only Windows needs one program with a console and one without.
programs = {
    "windows": [(NAME, False), ("console", True)],
    "macos": [(NAME, False)],
    "linux": [(NAME.lower(), True)],
}[SYSTEM]
folder = COLLECT(
    *(program(*each) for each in programs), analysis.binaries, analysis.datas, name=NAME
)
if SYSTEM == "macos":
    BUNDLE(
        folder,
        name=APP.name,
        icon=str(BUILD / "fifteen.icns"),
        bundle_identifier=BUNDLE_ID,
        version=VERSION,
        info_plist={
            "CFBundleLocalizations": ["en", "de"],
            "LSApplicationCategoryType": "public.app-category.education",
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeExtensions": [extension],
                    "CFBundleTypeName": english,
                    "CFBundleTypeRole": "Editor",
                    "LSHandlerRank": "Owner",
                }
                for extension, (english, _german) in FILE_TYPES.items()
            ],
        },
    )
