"""The system libraries that Qt's wheels need on Linux but do not include."""

import os
import re
import shutil
import subprocess
from collections.abc import Mapping
from pathlib import Path

import system_packages
from console import LaunchError
from system_packages import Package

DISPLAY_VARIABLES = {"wayland": "WAYLAND_DISPLAY", "xcb": "DISPLAY"}  # in Qt's order of preference
BUNDLED = (*DISPLAY_VARIABLES, "sound")

PACKAGES = {
    "libEGL.so.1": Package("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": Package("libgl1", "libglvnd-glx", "libglvnd"),
    "libX11-xcb.so.1": Package("libx11-xcb1", "libX11-xcb", "libx11"),
    "libX11.so.6": Package("libx11-6", "libX11", "libx11"),
    "libdbus-1.so.3": Package("libdbus-1-3", "dbus-libs", "dbus"),
    "libfontconfig.so.1": Package("libfontconfig1", "fontconfig", "fontconfig"),
    "libfreetype.so.6": Package("libfreetype6", "freetype", "freetype2"),
    "libglib-2.0.so.0": Package("libglib2.0-0", "glib2", "glib2"),
    "libgthread-2.0.so.0": Package("libglib2.0-0", "glib2", "glib2"),
    "libpulse.so.0": Package("libpulse0", "pulseaudio-libs", "libpulse"),
    "libva-drm.so.2": Package("libva-drm2", "libva", "libva"),
    "libva.so.2": Package("libva2", "libva", "libva"),
    "libwayland-client.so.0": Package("libwayland-client0", "libwayland-client", "wayland"),
    "libwayland-cursor.so.0": Package("libwayland-cursor0", "libwayland-cursor", "wayland"),
    "libwayland-egl.so.1": Package("libwayland-egl1", "libwayland-egl", "wayland"),
    "libxcb-cursor.so.0": Package("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": Package("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-image.so.0": Package("libxcb-image0", "xcb-util-image", "xcb-util-image"),
    "libxcb-keysyms.so.1": Package("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-randr.so.0": Package("libxcb-randr0", "libxcb", "libxcb"),
    "libxcb-render-util.so.0": Package(
        "libxcb-render-util0", "xcb-util-renderutil", "xcb-util-renderutil"
    ),
    "libxcb-render.so.0": Package("libxcb-render0", "libxcb", "libxcb"),
    "libxcb-shape.so.0": Package("libxcb-shape0", "libxcb", "libxcb"),
    "libxcb-shm.so.0": Package("libxcb-shm0", "libxcb", "libxcb"),
    "libxcb-sync.so.1": Package("libxcb-sync1", "libxcb", "libxcb"),
    "libxcb-util.so.1": Package("libxcb-util1", "xcb-util", "xcb-util"),
    "libxcb-xfixes.so.0": Package("libxcb-xfixes0", "libxcb", "libxcb"),
    "libxcb-xkb.so.1": Package("libxcb-xkb1", "libxcb", "libxcb"),
    "libxcb.so.1": Package("libxcb1", "libxcb", "libxcb"),
    "libxkbcommon-x11.so.0": Package("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    "libxkbcommon.so.0": Package("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
}


def platform_plugin(variables: Mapping[str, str]) -> str:
    """The platform plugin that Qt will use, given these environment variables."""
    requested = variables.get("QT_QPA_PLATFORM")  # such as "wayland;xcb" or "offscreen:options"
    candidates = requested.split(";") if requested else list(DISPLAY_VARIABLES)
    plugins = [candidate.partition(":")[0] for candidate in candidates]
    for plugin in plugins:
        if plugin not in DISPLAY_VARIABLES or variables.get(DISPLAY_VARIABLES[plugin]):
            return plugin
    unset = " or ".join(DISPLAY_VARIABLES[plugin] for plugin in plugins)
    raise LaunchError(
        f"There is no display to open a window on: nothing has set {unset}. "
        "The commands check, export, simulate and test work without one."
    )


def ensure(site_packages: Path, plugin: str) -> None:
    """See that a platform plugin, or "sound", can load. Qt often blames the wrong library."""
    missing = _missing(site_packages, plugin)
    packages = [PACKAGES[library] for library in missing if library in PACKAGES]
    if packages:
        system_packages.install(packages, _problem(missing))
        missing = _missing(site_packages, plugin)
    if missing:
        raise LaunchError(f"{_problem(missing)} Install them with your package manager.")


def _missing(site_packages: Path, plugin: str) -> list[str]:
    name = (
        "lib/libQt6Multimedia.so*" if plugin == "sound" else f"plugins/platforms/libq{plugin}*.so"
    )
    files = list(site_packages.glob(f"PySide6/Qt/{name}"))
    if not files or not shutil.which("ldd"):
        return []
    untranslated = os.environ | {"LC_ALL": "C"}
    report = subprocess.run(["ldd", *files], capture_output=True, env=untranslated, check=False)
    return sorted(set(re.findall(r"(\S+) => not found", os.fsdecode(report.stdout))))


def _problem(missing: list[str]) -> str:
    return f"Qt needs system libraries that are missing: {', '.join(missing)}."
