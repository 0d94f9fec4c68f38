"""Which of this computer’s addresses a phone is most likely to reach."""

import re
from collections.abc import Iterable
from ipaddress import IPv4Address
from typing import NamedTuple

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

_UNREAL = re.compile(
    r"docker|^br-|^veth|^virbr|vbox|virtualbox|vmnet|vmware|vethernet|hyper-v|wsl|^lx[cd]|^cni"
    r"|^u?tun|^tap|^wg|^ppp|^zt|vpn|tailscale|zerotier|wireguard|nordlynx",
    re.IGNORECASE,
)


class Interface(NamedTuple):
    address: str
    name: str
    kind: str = "other"
    """Or ``wifi``, ``wired`` or ``virtual``."""

    @property
    def is_virtual(self) -> bool:
        return self.kind == "virtual" or bool(_UNREAL.search(self.name))


def ranked(found: Iterable[Interface]) -> list[Interface]:
    """The likeliest first, and without those that no other device can reach."""

    def unlikeliness(each: Interface) -> tuple[bool, ...]:
        address = IPv4Address(each.address)
        is_wireless, is_wired = each.kind == "wifi", each.kind == "wired"
        return (
            each.is_virtual,
            address.is_link_local,
            not address.is_private,
            not is_wireless,
            not is_wired,
        )

    outward = (each for each in found if not IPv4Address(each.address).is_loopback)
    return sorted(outward, key=unlikeliness)


def interfaces() -> list[Interface]:
    """Read from the system’s own table, which sends nothing."""
    types, flags = QNetworkInterface.InterfaceType, QNetworkInterface.InterfaceFlag
    kinds = {types.Wifi: "wifi", types.Ethernet: "wired", types.Virtual: "virtual"}
    return ranked(
        Interface(entry.ip().toString(), each.humanReadableName(), kinds.get(each.type(), "other"))
        for each in QNetworkInterface.allInterfaces()
        if each.flags() & flags.IsUp and each.flags() & flags.IsRunning
        for entry in each.addressEntries()
        if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
    )
