"""What the projector would show of a campaign, as a picture."""

from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from engine.campaign import Campaign
from gui.preferences import preferences
from gui.presenter.public_table import public_model
from gui.projector.scene import ProjectorScene


def scene_of(campaign: Campaign, width: int, height: int) -> ProjectorScene:
    scene = ProjectorScene(public_model(campaign, campaign.view()))
    scene.fit(width, height, 1, preferences().now)
    return scene


def snapshot(campaign: Campaign, width: int = 1920, height: int = 1080) -> QImage:
    """It needs no display."""
    if QApplication.instance() is None:
        QApplication(["jokers-in", "-platform", "offscreen"])
    scene = scene_of(campaign, width, height)
    image = QImage(width, height, QImage.Format.Format_RGB32)
    with QPainter(image) as painter:
        scene.render(painter)
    return image
