"""Prepared text on the screen: Markdown as such, and anything else exactly as typed."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from engine.text.markdown import as_html
from engine.text.prose import left_to_right
from gui import theme


def style_sheet(gap: int = 5) -> str:
    """For :func:`as_html` in a ``div`` of the class ``prose``, in a narrow place."""
    return f"""
        .prose p, .prose pre, .prose h6 {{ margin-top: {gap}px; margin-bottom: 0 }}
        .prose h6 {{ font-size: medium; font-weight: 700 }}
        .prose ul, .prose ol {{ -qt-list-indent: 0; margin: 0 0 0 {5 * gap}px }}
        .prose li {{ margin-top: {gap // 2}px }}
        .prose blockquote {{ margin: {gap}px 0 0 {3 * gap}px }}
        .prose pre {{ white-space: pre-wrap }}
        .prose table {{ border-collapse: collapse; margin-top: {gap}px }}
        .prose th, .prose td {{ border: 1px solid {theme.MUTED}; padding: 1px {gap}px }}
    """


class Prose(QLabel):
    def __init__(self) -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self.setMinimumWidth(1)  # One long word must not widen what holds it.

    def display(self, text: str, *, markdown: bool) -> None:
        if markdown and text:
            self.setTextFormat(Qt.TextFormat.RichText)
            self.setText(f'<style>{style_sheet()}</style><div class="prose">{as_html(text)}</div>')
        else:
            self.setTextFormat(Qt.TextFormat.PlainText)
            self.setText(left_to_right(text))
