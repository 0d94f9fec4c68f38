import re
import shutil
import subprocess
from html.parser import HTMLParser

import pytest
from PySide6.QtGui import QTextDocument

from engine import DEALER, Campaign, StorageError, games
from engine.commands import Narrate, SetScene
from engine.storage.settings import default_setting
from gui.export import write_recap
from tests.campaigns import act, lull, played, png

pytestmark = pytest.mark.usefixtures("qapp")

NAMES = ["<b>Bo</b>", "*Ace*", "R&B", "[x](y) `z` &amp; | _a_"]
TALE = "# 1. <script>alert(1)</script> <img src=diary.png> **not bold** ~~x~~ \\n"


@pytest.fixture(scope="module")
def campaign():
    ready = default_setting("draw").characters
    sheets = [s.model_copy(update={"name": n}) for s, n in zip(ready, NAMES, strict=False)]
    campaign = Campaign.start("draw", sheets, name="</title><i>Dust</i>", seed=1)
    picture = campaign.pictures.add(png())
    campaign.submit(SetScene(seat=DEALER, title='"><u>Bank</u>', text=TALE, picture=picture))
    campaign.submit(SetScene(seat=DEALER, title="Lost picture", picture="../diary.png"))
    act(campaign, 20)
    campaign.submit(Narrate(seat="p1", text=TALE, boast=True))
    campaign.note("The mule did it.", secret=True)
    return campaign


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.text, self.tags = "", []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_data(self, data):
        self.text += data

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))


def as_shown(path):
    if path.suffix == ".html":
        return Page(path).text
    if path.suffix == ".md":
        document = QTextDocument()
        document.setMarkdown(path.read_text(encoding="utf-8"))
        return document.toPlainText()
    if not shutil.which("pdftotext"):
        pytest.skip("Reading a PDF back needs pdftotext.")
    return subprocess.check_output(["pdftotext", "-raw", path, "-"], encoding="utf-8")


@pytest.mark.slow
@pytest.mark.parametrize("suffix", [".md", ".html", ".pdf"])
@pytest.mark.parametrize("gm", [False, True])
def test_typed_words_appear_as_typed_and_secrets_only_for_the_gm(campaign, tmp_path, suffix, gm):
    write_recap(campaign, path := tmp_path / f"tale{suffix}", gm=gm)
    shown = "".join(as_shown(path).split())  # A PDF's spaces are only guessed at.
    for typed in (*NAMES, TALE, campaign.name, '"><u>Bank</u>'):
        assert typed.replace(" ", "") in shown
    assert ("Themuledidit." in shown) == gm


@pytest.mark.slow
def test_a_pdf_takes_no_suit_sign_from_the_system(tmp_path):
    campaign = played("fistful", 0)
    campaign.submit(SetScene(seat=DEALER, title="The ♠ ♥ saloon", text="K♠ Q♥ J♣ 10♦"))
    write_recap(campaign, path := tmp_path / "tale.pdf")
    faces = re.findall(rb"/FontName\s*/(?:\w+\+)?(\w+)", path.read_bytes())
    assert [face for face in faces if face.startswith(b"Overpass")]
    assert not [face for face in faces if not face.startswith((b"Overpass", b"Source"))]


def test_the_web_page_holds_its_own_cards_chart_and_picture(campaign, tmp_path):
    write_recap(campaign, tmp_path / "tale.html")
    tags = Page(tmp_path / "tale.html").tags
    ids = {f"#{attributes['id']}" for _, attributes in tags if "id" in attributes}
    links = [attributes[key] for _, attributes in tags for key in {"src", "href"} & set(attributes)]
    assert all(link.startswith("data:image/") or link in ids for link in links)
    assert sum(tag == "img" and each.get("class") != "face" for tag, each in tags) == 3
    assert sum(tag == "use" for tag, _ in tags) >= 10
    assert not {"script", "link", "u", "i"} & {tag for tag, _ in tags}


@pytest.mark.slow
@pytest.mark.parametrize("game", games.GAMES)
@pytest.mark.parametrize("actions", [0, 30])
def test_every_game_makes_a_pdf_even_before_anything_has_happened(game, actions, tmp_path):
    write_recap(played(game, actions), tmp_path / "tale.PDF")
    content = (tmp_path / "tale.PDF").read_bytes()
    assert content.startswith(b"%PDF")
    assert len(re.findall(rb"/Subtype\s*/Image", content)) >= (4 if actions else 1)


@pytest.mark.slow
@pytest.mark.parametrize("game", games.GAMES)
def test_no_paragraph_falls_between_the_pages_of_a_pdf(game, tmp_path):
    campaign, scenes = played(game, 0), range(12)
    for scene in scenes:
        lull(campaign)
        picture = campaign.pictures.add(png()) if scene % 2 else None
        campaign.submit(SetScene(seat=DEALER, title=f"Scene{scene}x", picture=picture))
        act(campaign, 4)
        campaign.submit(Narrate(seat="p1", text="On and on. " * 9 * scene + f"Tale{scene}x"))
        campaign.note(f"Note{scene}x")
    write_recap(campaign, tmp_path / "tale.pdf")
    found = re.findall(r"(?:Scene|Tale|Note)\d+x", as_shown(tmp_path / "tale.pdf").replace(" ", ""))
    assert found == [f"{kind}{n}x" for n in scenes for kind in ("Scene", "Tale", "Note")]


@pytest.mark.parametrize(
    ("name", "evening", "cause"),
    [
        ("tale.docx", None, "should end in"),
        ("tale.md", 2, "no evening 2"),
        ("nowhere/tale.md", None, "cannot be written"),
    ],
)
def test_a_recap_that_cannot_be_written_says_why(campaign, tmp_path, name, evening, cause):
    with pytest.raises(StorageError, match=cause):
        write_recap(campaign, tmp_path / name, evening=evening)
    assert not list(tmp_path.iterdir())
