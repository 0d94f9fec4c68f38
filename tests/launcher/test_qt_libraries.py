import pytest
import qt_libraries
from console import LaunchError

APT_LINE = "sudo apt-get update && sudo apt-get install -y libxcb-icccm4"


@pytest.fixture
def lacking(machine, tmp_path):
    """Check the xcb plugin on a machine that lacks a library until a file `fixed` appears."""
    plugins = tmp_path / "PySide6/Qt/plugins/platforms"
    plugins.mkdir(parents=True)
    (plugins / "libqxcb.so").touch()

    def check(library="libxcb-icccm.so.4"):
        absent = f'[ -e "{tmp_path}/fixed" ] || echo "\t{library} => not found"'
        machine.add("ldd", f'echo "\tlibGL.so.1 => /lib/libGL.so.1 (0x1)"; {absent}')
        qt_libraries.ensure(tmp_path, "xcb")

    return check


@pytest.mark.parametrize(
    ("variables", "plugin"),
    [
        ({"DISPLAY": ":0"}, "xcb"),
        ({"DISPLAY": ":0", "WAYLAND_DISPLAY": "wayland-0"}, "wayland"),
        ({"DISPLAY": ":0", "WAYLAND_DISPLAY": "wayland-0", "QT_QPA_PLATFORM": "xcb"}, "xcb"),
        ({"DISPLAY": ":0", "QT_QPA_PLATFORM": "wayland;xcb"}, "xcb"),
        ({"QT_QPA_PLATFORM": "offscreen:configfile=two.json"}, "offscreen"),
    ],
)
def test_the_plugin_is_the_one_qt_will_use(variables, plugin):
    assert qt_libraries.platform_plugin(variables) == plugin


@pytest.mark.parametrize("variables", [{}, {"DISPLAY": ""}, {"QT_QPA_PLATFORM": "xcb"}])
def test_no_display_is_said_plainly(variables):
    with pytest.raises(LaunchError, match="no display"):
        qt_libraries.platform_plugin(variables)


def test_nothing_is_installed_when_nothing_is_missing(machine, root, lacking, tmp_path):
    machine.add("apt-get")
    (tmp_path / "fixed").touch()
    lacking()
    assert [call.split()[0] for call in machine.calls] == ["ldd"]


def test_root_installs_only_what_is_missing_though_the_update_fails(
    machine, root, lacking, tmp_path
):
    machine.add("apt-get", f'[ "$1" = install ] && : > "{tmp_path}/fixed"')
    lacking()
    assert machine.calls[1:3] == ["apt-get update", "apt-get install -y libxcb-icccm4"]


def test_passwordless_sudo_is_used(machine, lacking, tmp_path):
    machine.add("sudo", 'shift; "$@"')
    machine.add("true")
    machine.add("apt-get", f': > "{tmp_path}/fixed"')
    lacking()
    assert "sudo -n apt-get install -y libxcb-icccm4" in machine.calls


@pytest.mark.parametrize(
    ("program", "line"),
    [
        ("apt-get", APT_LINE),
        ("dnf", "sudo dnf install -y xcb-util-wm"),
        ("pacman", "sudo pacman -S --needed --noconfirm xcb-util-wm"),
    ],
)
def test_without_the_right_to_install_the_line_is_given(machine, lacking, program, line):
    machine.add("sudo", "exit 1")
    machine.add(program)
    with pytest.raises(LaunchError) as refusal:
        lacking()
    assert str(refusal.value).splitlines()[-1].strip() == line
    assert machine.calls[1:] == ["sudo -n true"]


@pytest.mark.parametrize(("status", "advice"), [(100, "This failed"), (0, "Install them")])
def test_an_install_that_does_not_help_is_reported(machine, root, lacking, status, advice):
    machine.add("apt-get", f"exit {status}")
    with pytest.raises(LaunchError, match=f"libxcb-icccm.so.4. {advice}"):
        lacking()


@pytest.mark.parametrize("library", ["libEGL.so.1", "libnovel.so.1"])
def test_the_library_is_named_when_its_package_is_unknown(lacking, library):
    with pytest.raises(LaunchError, match=f"{library}.*your package manager"):
        lacking(library)
