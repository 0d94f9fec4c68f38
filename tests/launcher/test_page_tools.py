import sys

import page_tools
import pytest
from console import LaunchError

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has the packages")


@pytest.fixture
def checkout(tmp_path):
    (folder := tmp_path / page_tools.FOLDER).mkdir(parents=True)
    (folder / "package.json").write_text("{}")
    (folder / "node_modules").mkdir()
    return tmp_path


def test_chromium_is_installed_only_if_it_is_missing(machine, root):
    machine.add("apt-get")
    page_tools.ensure_browser()
    machine.add("chromium")
    page_tools.ensure_browser()
    assert machine.calls == ["apt-get update", "apt-get install -y chromium"]


def test_without_root_the_line_to_run_is_given(machine, checkout):
    machine.add("apt-get")
    with pytest.raises(LaunchError, match="sudo apt-get install -y npm"):
        page_tools.ensure_linters(checkout)


def test_the_linters_are_installed_again_only_when_their_versions_change(machine, checkout):
    machine.add("npm")
    for manifest, installs in (("{}", 1), ("{}", 1), ("{ }", 2)):
        (checkout / page_tools.FOLDER / "package.json").write_text(manifest)
        page_tools.ensure_linters(checkout)
        assert len(machine.calls) == installs
    assert "--no-package-lock" in machine.calls[0]


def test_a_failed_installation_is_tried_again(machine, checkout):
    machine.add("npm", "exit 1")
    for _ in range(2):
        with pytest.raises(LaunchError, match="failed"):
            page_tools.ensure_linters(checkout)
