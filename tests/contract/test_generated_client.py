"""A client made by openapi-python-client works, and each answer that it gets agrees with the document."""

import io
import json
import random
import re
import time

import httpx
import pytest
from stratego_client import AuthenticatedClient, Client, models
from stratego_client.api.accounts import get_leaderboard, get_user, login, refresh, register
from stratego_client.api.following import get_game, list_events, stream_events
from stratego_client.api.playing import make_move
from stratego_client.api.replaying import export_game, export_games, get_frame, import_game, list_frames
from stratego_client.api.setting_up import declare_ready, place_piece, set_up
from stratego_client.api.starting import create_game, join_game, list_my_games
from stratego_client.api.tournaments import (
    change_tournament,
    create_tournament,
    get_standings,
    join_tournament,
    list_tournaments,
    start_round,
)
from stratego_client.types import File

from document import CHECKS, DOCUMENT

PASSWORD = "correct horse"


def validate(response):
    response.read()
    response.request.read()
    method, path = response.request.method, response.request.url.path
    template = next(it for it in DOCUMENT.raw_schema["paths"] if re.fullmatch(re.sub("{.*?}", "[^/]+", it), path))
    parameters = dict.fromkeys(re.findall("{(.*?)}", template), "any")
    DOCUMENT[template][method].Case(path_parameters=parameters).validate_response(response, checks=CHECKS)


def sign_up(server, username):
    options = {"raise_on_unexpected_status": True, "httpx_args": {"event_hooks": {"response": [validate]}}}
    anyone = Client(server, **options)
    register.sync(client=anyone, body=models.Registration(username=username, password=PASSWORD))
    session = login.sync(client=anyone, body=models.Credentials(username=username, password=PASSWORD))
    session = refresh.sync(client=anyone, body=models.RefreshToken(refresh_token=session.refresh_token))
    return AuthenticatedClient(server, token=session.access_token, **options)


@pytest.fixture(scope="module")
def ada(server):
    return sign_up(server, "ada_lovelace")


@pytest.fixture(scope="module")
def finished(server, ada):
    """A rated game, played until the rules end it."""
    bob, clock = sign_up(server, "bob_the_bot"), models.ClockChoice(initial_s=600, increment_s=5)
    game = create_game.sync(client=ada, body=models.NewGame(ruleset=models.Ruleset.BARRAGE, clock=clock, rated=True))
    players = {game.you: ada, join_game.sync(game.id, client=bob).you: bob}
    for side, corner in (models.Side.RED, "a1"), (models.Side.BLUE, "j10"):
        place_piece.sync(game.id, corner, client=players[side], body=models.Placement(rank=models.Rank.FLAG))
        set_up.sync(game.id, client=players[side], body=models.SetupChange(fill=True))
        declare_ready.sync(game.id, client=players[side])
    game = get_game.sync(game.id, client=ada)
    while game.status == models.Status.PLAYING:
        player = players[game.turn]
        game = make_move.sync(game.id, client=player, body=boldest_move(get_game.sync(game.id, client=player)))
    return game


def boldest_move(game):
    """The one that ends nearest to an enemy, which keeps the game short."""
    enemies = [piece.square for piece in game.pieces if piece.side != game.you]
    moves = [(start, end) for start, ends in game.legal_moves.additional_properties.items() for end in ends]
    random.Random(game.ply).shuffle(moves)
    start, end = min(moves, key=lambda move: min(distance(move[1], enemy) for enemy in enemies))
    return models.NewMove(from_=start, to=end, after_ply=game.ply)


def distance(one, other):
    return abs(ord(one[0]) - ord(other[0])) + abs(int(one[1:]) - int(other[1:]))


def test_a_whole_game_is_played_and_replayed(ada, finished):
    assert finished.result.reason in {models.Reason.FLAG_CAPTURED, models.Reason.NO_MOVES, models.Reason.QUIET_LIMIT}
    events = list_events.sync(finished.id, client=ada).items
    assert sum(isinstance(event, models.MovedEvent) for event in events) == finished.ply
    assert isinstance(events[-1], models.FinishedEvent)
    assert get_frame.sync(finished.id, finished.ply, client=ada).pieces == finished.pieces
    assert list_frames.sync(finished.id, client=ada, perspective=models.Perspective.RED, limit=1).items[0].ply == 0
    assert finished.id in [game.id for game in list_my_games.sync(client=ada).items]
    assert "event: finished" in stream_events.sync(finished.id, client=ada, last_event_id=finished.version - 1)


def test_a_refusal_is_a_problem(ada, finished):
    problem = make_move.sync(finished.id, client=ada, body=models.NewMove(from_="a1", to="a2"))
    assert (type(problem), problem.code) == (models.Problem, "wrong_status")


def test_a_record_goes_out_and_in_again_as_a_type_and_as_a_file(ada, finished):
    record = export_game.sync(finished.id, client=ada)
    for body in record, File(io.BytesIO(json.dumps(record.to_dict()).encode())):
        assert import_game.sync(client=ada, body=body).pieces == finished.pieces


def test_ratings_and_the_archive_follow(ada, finished):
    deadline = time.monotonic() + 30
    while str(finished.id) not in export_games.sync(client=ada, player="ada_lovelace"):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    rating = get_user.sync("ada_lovelace", client=ada).ratings["barrage"]
    assert rating.wins + rating.draws + rating.losses == 1
    assert len(get_leaderboard.sync(client=ada, ruleset=models.Ruleset.BARRAGE).items) == 2


def test_the_stream_of_ones_games_carries_games(server, ada):
    game, headers = create_game.sync(client=ada), {"Authorization": f"Bearer {ada.token}"}
    with httpx.stream("GET", f"{server}/api/v1/me/stream", headers=headers, timeout=30) as stream:
        documented = DOCUMENT.raw_schema["paths"]["/api/v1/me/stream"]["get"]["responses"]["200"]["content"]
        assert stream.headers["Content-Type"] in documented
        data = next(line.removeprefix("data: ") for line in stream.iter_lines() if line.startswith("data: "))
    assert models.Game.from_dict(json.loads(data)) == game


def test_a_tournament_is_created_changed_joined_and_started(server, ada):
    system, clock = models.TournamentSystem.SWISS, models.ClockChoice(initial_s=600)
    cup = create_tournament.sync(client=ada, body=models.NewTournament("Cup", system, clock=clock, rounds=1))
    change_tournament.sync(cup.id, client=ada, body=models.TournamentChange(entry_code="spy"))
    for player in ada, sign_up(server, "cyd"):
        cup = join_tournament.sync(cup.id, client=player, body=models.NewEntry(entry_code="spy"))
    assert list_tournaments.sync(client=player, mine=True).items == [cup]
    [board] = start_round.sync(cup.id, client=ada, body=models.NewRound(1)).boards
    assert get_game.sync(board.game, client=ada).tournament.id == cup.id
    assert [standing.points for standing in get_standings.sync(cup.id, client=ada).items] == [0, 0]


def test_no_type_has_a_name_that_the_generator_made_up():
    assert [name for name in models.__all__ if re.search(r"\d|Response|Body|Item$|AdditionalProperty", name)] == []


def test_a_reason_and_a_ruleset_of_a_later_release_are_read(finished):
    later = finished.to_dict() | {"ruleset": "hexagon", "result": {"winner": None, "reason": "earthquake"}}
    game = models.Game.from_dict(later)
    assert (game.ruleset, game.result.reason) == ("hexagon", "earthquake")
