import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from fifteen import i18n
from fifteen.draw import latex, markdown
from fifteen.draw.document import Boards, Heading
from fifteen.features.export.save import outline
from fifteen.features.parity.worked_tests import METHODS, working
from fifteen.puzzle.board import Board
from fifteen.puzzle.goal import named_goal
from fifteen.puzzle.permutation import homed

BOARD, GOAL = Board.parse("8 6 7/2 5 4/3 0 1"), named_goal("spiral", 3, 3)
TYPED = st.text("\\`*_[]{}<>#|~$&^@:%\"'-!()/.=+;, aw1", max_size=30)


def rendered(source):
    """The kinds of inline markup, and the text, that a Markdown reader sees."""
    tokens = MarkdownIt("commonmark").enable("strikethrough").parse(source)
    inline = [child for token in tokens for child in token.children or ()]
    return {child.type for child in inline}, "".join(child.content for child in inline)


def words(text):
    """The letters and digits, without LaTeX's commands."""
    return re.sub(r"\\[a-z]+|\W", "", text)


@pytest.mark.parametrize("language", ["en", "de"])
def test_both_documents_hold_every_step_that_the_panels_show(language):
    i18n.set_language(language)
    blocks = list(outline(BOARD, GOAL, list(METHODS)))
    (kinds, text), source = rendered(markdown.markdown(blocks)), latex.latex(blocks)
    assert kinds == {"text", "strong_open", "strong_close"}
    for step in (step for method in METHODS for step in working(BOARD, GOAL, method)):
        assert step.text in text and step.answer in text
        assert words(step.text) in words(source) and words(step.answer) in words(source)
    assert r"$(1\;" in source and " - 1) = " in source
    assert "DeclareUnicodeCharacter" not in source  # LaTeX has a symbol for all that we write.
    assert ("ngerman" in source) == (language == "de")


def test_a_board_is_shown_again_once_it_has_changed():
    blocks = [block for block in outline(BOARD, GOAL, ["cycles"]) if isinstance(block, Boards)]
    shown = [board for block in blocks for _caption, board in block.boards]
    assert shown == [BOARD, GOAL, homed(BOARD, GOAL)]
    assert "8 6 7      1 2 3\n2 5 4      8 □ 4\n" in markdown.markdown(blocks)
    assert r"3 &  & 1 \\" in latex.latex(blocks)


@given(TYPED)
def test_a_typed_title_stays_text_in_markdown(title):
    kinds, text = rendered(markdown.markdown([Heading(f"a{title}a", 1)]))
    assert (kinds, text) == ({"text"}, f"a{title}a")


def test_a_typed_address_is_not_made_a_link():
    assert markdown.escape("http://a.b www.a.b a@b.c") == r"http\://a.b www\.a.b a\@b.c"


@given(TYPED)
def test_a_typed_title_stays_text_in_latex(title):
    harmless = r"\\text[a-z]+\{\}|\\[#$%&_{}]|\{[\[\]]?\}"
    assert not re.search(r'[\\{}#$%&_^~"`<>|]', re.sub(harmless, "", latex.escape(title)))
    assert "--" not in latex.escape(title)


def test_a_title_cannot_begin_a_new_line_or_stop_pdflatex():
    blocks = list(outline(BOARD, GOAL, [], "a\n\n# b\x00 中"))
    assert markdown.markdown(blocks).startswith("# a  \\# b 中\n")
    assert r"\DeclareUnicodeCharacter{4E2D}{[U+4E2D]}" in latex.latex(blocks)
