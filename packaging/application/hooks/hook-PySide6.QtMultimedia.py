"""PyInstaller's own hook, less the players of films and music. A sound effect needs none."""

from PyInstaller.utils.hooks.qt import add_qt6_dependencies

hiddenimports, _, datas = add_qt6_dependencies(__file__)
