import re
import subprocess

import pytest

from cardgames_tui import simulate
from tests.support.observations import observations_page
from tests.support.terminal import CARDGAMES, ROOT
from tests.support.vocabulary import vocabulary_page

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]


def test_the_examples_of_the_api_run(capsys):
    for example in re.findall(
        r"```python\n(.*?)```", (ROOT / "docs/reference/api.md").read_text(), re.S
    ):
        exec(example, {})
        assert capsys.readouterr().out


def test_both_bots_of_the_tour_play():
    page = (ROOT / "docs/reference/your-own-bot.md").read_text()
    greedy, searcher = bots = ({}, {})
    for bot, source in zip(bots, re.findall(r"```python\n(.*?)```", page, re.S), strict=True):
        exec(source, bot)
    report = simulate(*greedy["GAMES"], [greedy["choose"], "random"], 20, seed=1)
    assert report.win_rates[0].low > 0.5
    # Showing that it beats normal takes minutes, so the page gives that command.
    players = [searcher["choose"], "random"]
    report = simulate(*searcher["GAMES"], players, 1, seed=1, rules={"kariqo": 15})
    assert report.wins == [1, 0]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_its_heading(page):
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", text).replace(" ", "-") for text in headings]


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text()
    pages = [page.relative_to(ROOT) for page in PAGES[1:] if "example" not in page.parts]
    assert [page for page in pages if f"({page}" not in readme] == []


@pytest.mark.parametrize(
    ("name", "made"), [("vocabulary", vocabulary_page), ("observations", observations_page)]
)
def test_a_page_that_is_made_from_the_types_is_current(request, name, made):
    page = ROOT / f"docs/reference/{name}.md"
    if request.config.option.update_snapshots:
        page.write_text(made())
    assert page.read_text() == made()


def test_the_way_from_nothing_to_a_new_card_works(home):
    tour = (ROOT / "docs/reference/deck-files.md").read_text().split("\n## ")[1]
    blocks = re.findall(r"```(sh|json)\n(.*?)```", tour, re.S)
    deck, printed = home / "decks" / "ashes.json", ""
    for language, text in blocks:
        if language == "json":
            deck.write_text(deck.read_text().replace('"cards": [', f'"cards": [{text}'))
        for line in text.splitlines() if language == "sh" else ():
            printed += subprocess.check_output([*CARDGAMES, *line.split()[1:]], text=True)
    assert "2 × Ash Cloud (effect, custom). Each round: deal 2 to an opponent." in printed
    assert "10 games" in printed
