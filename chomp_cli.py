"""Chomp in the terminal."""

import argparse
import re
import sys
from collections.abc import Collection

from chomp_app.board.notation import read_bite, read_size
from chomp_app.bots import terminal
from chomp_app.bots.cpython.bot import Bot
from chomp_app.bots.fault import BotFault
from chomp_app.computer.ai import Computer
from chomp_app.match import OPPONENTS, PLAYERS, Match
from chomp_app.terminal import csv_output, dialogue, solving
from chomp_app.terminal.dialogue import COMMANDS, DIALOGUE
from chomp_app.terminal.position_list import positions_in, standard_input
from chomp_core import COLS, ROWS
from gamekit.language import Refusal, excerpt
from gamekit.site.pipes import quiet_if_pipe_closes

_LONGEST_SIDE_IN_PLAY = 200
_INTERRUPTED = 130  # What shells report after Ctrl-C.


def print_chocolate_bar(bar: list[list[str]]) -> None:
    """Print the bar as an aligned table."""
    width = max((len(label) for labels in bar for label in labels), default=0)
    for labels in bar:
        print("  ".join(label.ljust(width) for label in labels).rstrip())


def ask_cell_number(bar: list[list[str]], lang: str = "en", prompt: str | None = None) -> list[int]:
    """Ask until the answer is a block that can be eaten, and return [row, col], counted from 0."""
    size = len(bar), max(map(len, bar), default=0)
    return list(read_bite(_ask(bar, size, lang, prompt), bar, size))


def _ask(
    bar: list[list[str]],
    size: tuple[int, int],
    lang: str,
    prompt: str | None,
    commands: Collection[str] = (),
) -> str:
    """Return the first line that names an edible block or one of `commands`."""
    question = prompt or DIALOGUE.say(lang, "ask_cell")
    while (line := dialogue.read_line(question)).lower() not in commands:
        try:
            read_bite(line, bar, size)
            break
        except Refusal as reason:
            if prompt or reason.key in {"poisoned", "needs_dash"}:
                print(reason.explain(lang))
        if prompt:
            text = excerpt(line) or DIALOGUE.say(lang, "empty_line")
            question = DIALOGUE.say(lang, "ask_again", text=text)
        else:
            print(DIALOGUE.say(lang, "no_such_cell", text=excerpt(line)))
    return line


def _take_turn(match: Match, computer: Computer, lang: str) -> bool:
    """Ask until the bar changes. Return False if the player quits."""
    while True:
        prompt = DIALOGUE.say(lang, "ask_" + match.player())
        line = _ask(match.bar, match.size, lang, prompt, COMMANDS)
        command = COMMANDS.get(line.lower())
        if command is None:
            match.play_label(line)
            return True
        if command == "quit":
            return False
        if command == "hint":
            print(solving.hint(match, computer, lang))
        elif (ply := match.undo_target()) is None:
            print(DIALOGUE.say(lang, "nothing_to_undo"))
        else:
            match.go_to(ply)
            return True


def play(match: Match, lang: str, bot: Bot | None = None) -> None:
    """Play one game, from the greeting to the winner. A bot takes the computer's place."""
    computer = Computer()
    print(DIALOGUE.say(lang, "welcome"))
    print(DIALOGUE.say(lang, "rules"))
    while True:
        print()
        print_chocolate_bar(match.bar)
        print()
        if winner := match.winner():
            print(DIALOGUE.say(lang, "over_" + winner))
            if bot:
                bot.game_over(winner == match.computer)
            return
        if match.computer_moves_at(match.at):
            match.play(
                bot.choose(match.bar) if bot else solving.computer_bite(match, computer, lang)
            )
            print(DIALOGUE.say(lang, "computer_ate", block=match.moves[-1]))
        elif not _take_turn(match, computer, lang):
            print(DIALOGUE.say(lang, "goodbye"))
            return


def _parse_options() -> argparse.Namespace:
    words = sys.argv[1:]
    if "tournament" in words and "arena" not in words:
        # Imported only here, since it would slow the start of every other command.
        from chomp_app.tournament.terminal.command import parse_options

        words.remove("tournament")
        return parse_options(words)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "command",
        nargs="?",
        choices=["solve", "table", "losing", "arena", "tournament"],
        help="instead of playing: find the winning bites, list the winning openings of every bar "
        "within a size as CSV, list every lost shape within a position, let a bot play a match, "
        "or let a class's bots play each other (see tournament --help)",
    )
    parser.add_argument(
        "position",
        nargs="*",
        help="a size as in 8x10, rows as in 7,7,4,2, or a bot's file. With solve, - reads one "
        "position a line from standard input, and writes CSV",
    )
    parser.add_argument(
        "--grundy",
        action="store_true",
        help="with solve: add the Grundy value. With losing: list every shape and its value as CSV",
    )
    parser.add_argument("--csv", action="store_true", help="with solve or losing: write CSV")
    parser.add_argument("--lang", type=str.lower, choices=DIALOGUE.languages())
    parser.add_argument("--size", default=f"{ROWS}x{COLS}", help="ROWSxCOLUMNS (%(default)s)")
    parser.add_argument("--opponent", help=f"{', '.join(OPPONENTS)}, or a bot's file")
    parser.add_argument("--against", default="medium", help="with arena: a level or another bot")
    parser.add_argument("--games", type=int, default=100, help="with arena (%(default)s)")
    parser.add_argument("--seed", type=int, default=1, help="with arena (%(default)s)")
    parser.add_argument("--computer", type=str.lower, choices=PLAYERS)
    options = parser.parse_intermixed_args()
    _check_solving(parser, options)
    if options.command == "arena" and options.opponent is not None:
        parser.error("arena takes no --opponent: name the other player with --against")
    if options.command == "arena" and options.computer:
        parser.error("arena takes no --computer: the two players take turns to start")
    options.opponent = "friend" if options.opponent is None else options.opponent
    options.computer = options.computer or "second"
    if options.opponent.lower() in OPPONENTS:
        options.opponent = options.opponent.lower()
    elif not options.opponent.lower().endswith((".py", ".ipynb")):
        parser.error(f"--opponent must be one of {', '.join(OPPONENTS)}, or a bot's .py file")
    if options.command == "arena" and len(options.position) != 1:
        parser.error("arena needs one bot's file, such as mybot.py, and --against takes another")
    if options.command and not options.position:
        example = "8x10" if options.command == "table" else "8x10 or 7,7,4,2"
        parser.error(f"{options.command} needs a position, such as {example}")
    return options


def _check_solving(parser: argparse.ArgumentParser, options: argparse.Namespace) -> None:
    lists = [word for word in options.position if re.search(r"\d[,;]\d", word)]
    is_list = len(lists) > 1 and not any(word.endswith(",") for word in lists)
    is_file = any(word.lower().endswith((".txt", ".csv")) for word in options.position)
    if options.command == "solve" and (is_list or is_file):
        parser.error("solve takes one position. For a list with one a line, use: solve - < FILE")
    if options.grundy and options.command not in {"solve", "losing"}:
        parser.error("--grundy goes only with solve, and with losing, to list every shape's value")
    if options.csv and options.command not in {"solve", "losing", "table"}:
        parser.error("--csv goes only with solve and losing")


def _run(options: argparse.Namespace, lang: str) -> None:
    if options.command == "tournament":
        from chomp_app.tournament.terminal.command import run

        run(options, lang)
        return
    position = " ".join(options.position)
    if options.command == "solve" and (position == "-" or options.csv):
        texts = positions_in(standard_input()) if position == "-" else [(1, position)]
        if not csv_output.print_solutions(texts, lang, options.grundy):
            sys.exit(1)
    elif options.command == "solve":
        solving.solve(position, lang, options.grundy)
    elif options.command == "table":
        solving.print_table(position, lang)
    elif options.command == "losing" and options.grundy:
        csv_output.print_grundy_values(position, lang)
    elif options.command == "losing" and options.csv:
        csv_output.print_lost(position, lang)
    elif options.command == "losing":
        solving.print_lost_shapes(position, lang)
    elif options.command == "arena":
        size = read_size(options.size, _LONGEST_SIDE_IN_PLAY)
        terminal.arena(position, options.against, size, options.games, options.seed, lang)
    else:
        size = read_size(options.size, _LONGEST_SIDE_IN_PLAY)
        bot = None if options.opponent in OPPONENTS else terminal.load_bot(options.opponent)
        if options.opponent == "perfect":
            solving.check_perfect_play(*size)
        try:
            play(Match(size, options.opponent, options.computer), lang, bot)
        except (EOFError, KeyboardInterrupt):
            print("\n" + DIALOGUE.say(lang, "goodbye"))


def main() -> None:
    dialogue.tolerate_bad_bytes()
    options = _parse_options()
    lang = options.lang or dialogue.locale_language()
    out_of_memory = DIALOGUE.say(lang, "out_of_memory")  # Worded while there is still room.
    try:
        with quiet_if_pipe_closes():
            _run(options, lang)
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)
    except BotFault as fault:
        sys.exit(terminal.explain(fault, lang))
    except MemoryError:
        sys.exit(out_of_memory)
    except ValueError as error:
        sys.exit(dialogue.explain(error, lang))


if __name__ == "__main__":
    main()
