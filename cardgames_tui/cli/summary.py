"""A simulation's report, laid out for a game's designer."""

from collections import Counter
from math import ceil

from rich.cells import cell_len, set_cell_size

from cardgames_tui.engine.text import counted, listed
from cardgames_tui.games import GameInfo
from cardgames_tui.simulation.report import CardRecord, DeckMatrix, Rate, Report

MOST_BARS = 12
LONGEST_BAR = 40
EXTREME_CARDS = 7


def summary(info: GameInfo, report: Report, all_cards: bool) -> str:
    stopped = " (interrupted)" if report.interrupted else ""
    heading = f"{info.title}: {counted(report.games, 'game')}{stopped}, seed {report.seed}"
    if not report.games:
        return heading
    custom = f"Not fair, and so custom: {listed(report.custom_decks)}."
    sections = (
        [heading, *[custom] * bool(report.custom_decks), *_wins(report)],
        _lengths(report),
        _matrix(report.deck_matrix) if report.deck_matrix else [],
        _cards(report.cards, all_cards) if report.cards else [],
        [f"Slowest move: {report.slowest_move_ms:g} ms."],
    )
    return "\n\n".join("\n".join(lines) for lines in sections if lines)


def _rate(rate: Rate) -> str:
    if rate.share is None:
        return f"{'-':>8}"
    return f"{rate.share:>8.1%}  ({rate.low * 100:.1f} to {rate.high * 100:.1f})"


def _wins(report: Report) -> list[str]:
    seats = [f"seat {seat}" for seat in range(1, len(report.players) + 1)]
    players = [
        f"{bot} #{number}" if report.players.count(bot) > 1 else bot
        for number, bot in enumerate(report.players, start=1)
    ]
    rows = zip(
        players + seats,
        report.wins + report.wins_by_seat,
        report.win_rates + report.win_rates_by_seat,
        strict=True,
    )
    lines = [f"  {who + ' wins':<20}{wins:>8}{_rate(rate)}" for who, wins, rate in rows]
    lines += [f"  {'draws':<20}{report.draws:>8}", f"  {'unfinished':<20}{report.unfinished:>8}"]
    if report.first_seat_advantage is not None:
        first = report.win_rates_by_seat[0]
        doubt = ", which could be chance" if first.low <= 1 / len(seats) <= first.high else ""
        lines += [
            "Shares are of decided games, with 95% intervals.",
            f"First-seat advantage: {report.first_seat_advantage * 100:+.1f} points{doubt}.",
        ]
    return lines


def _lengths(report: Report) -> list[str]:
    shortest, longest = report.length_histogram[0][0], report.length_histogram[-1][0]
    width, bars = ceil((longest - shortest + 1) / MOST_BARS), Counter[int]()
    for length, games in report.length_histogram:
        bars[length - (length - shortest) % width] += games
    typical = report.length
    lines = [f"Length: median {typical.median:g} {typical.unit}, 95th percentile {typical.p95}."]
    for start in range(shortest, longest + 1, width):
        label = f"{start}-{start + width - 1}" if width > 1 else str(start)
        bar = "#" * ceil(LONGEST_BAR * bars[start] / max(bars.values()))
        lines.append(f"  {label:>9}{bars[start]:>8} {bar}".rstrip())
    return lines


def _matrix(matrix: DeckMatrix) -> list[str]:
    width, decks = max(map(cell_len, matrix.names)), range(len(matrix.names))
    lines = [
        "Deck against deck: how often the row beats the column.",
        " " * (width + 5) + "".join(f"{number + 1:>6}" for number in decks) + f"{'all':>8}",
    ]
    for row, name in enumerate(matrix.names):
        won, lost = matrix.wins[row], [matrix.wins[other][row] for other in decks]
        cells = (f"{w / (w + n):.0%}" if w + n else "-" for w, n in zip(won, lost, strict=True))
        shares = "".join(f"{cell:>6}" for cell in cells)
        overall = Rate.of(sum(won), sum(won) + sum(lost))
        lines.append(f"{row + 1:>4} {set_cell_size(name, width)}{shares}{_rate(overall)}")
    return lines


def _cards(cards: list[CardRecord], all_cards: bool) -> list[str]:
    """By the middle of the interval, so that one lucky game does not put a card on top."""
    ranked = sorted(cards, key=lambda card: -(card.win_rate.low + card.win_rate.high))
    width = max(cell_len(card.card) for card in cards)
    rows = [
        f"  {set_cell_size(card.card, width)}{card.plays:>8}{card.games:>8}{_rate(card.win_rate)}"
        for card in ranked
    ]
    if not all_cards and (hidden := len(rows) - 2 * EXTREME_CARDS) > 1:
        rows[EXTREME_CARDS:-EXTREME_CARDS] = [f"  ... and {hidden} more: --cards lists them all"]
    unplayed = sum(not card.plays for card in cards)
    return [
        "Cards: how often each was played, and how often its player won.",
        f"{'plays':>{width + 10}}{'games':>8}{'won':>8}",
        *rows,
        *([f"Never played: {counted(unplayed, 'card')}."] if unplayed else []),
    ]
