import gzip
import json
import pickle
import shutil
import tarfile
import zipfile

import pytest
from playing import before_rescue, played, random_actions, same, take
from stratego_engine import RULESETS, Game, InvalidRecord, Record, action_name, read

GRAVON = """<stratego><game type="classicfree">
<field content="MAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA__DA__AAAA__AA__AAAAAAYAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAP"/>
<move id="1" source="E5" target="E7"/></game></stratego>"""
UCC = "\n".join(
    [
        *["ada RED SETUP", "FBBBBBB334", "4455556666", "7777888889", "91999s2999"],
        *["bob BLUE SETUP", "92991s999F", "7777888899", "4455556666", "8BBBBBB334"],
        "1 RED: 9 3 DOWN 3 VICTORY_FLAG\n",
    ]
)


@pytest.fixture
def folder(tmp_path):
    games = tmp_path / "games"
    (games / "old" / ".git").mkdir(parents=True)
    played("duel", 1).record().save(games / "a.json")
    (games / "old" / "b.xml").write_text(GRAVON)
    (games / "old" / "c").write_text(UCC)
    (games / ".DS_Store").write_text("no game")
    (games / "old" / ".git" / "HEAD").write_text("no game")
    return games


def summary(records):
    return sorted((record.source.split("/")[-1], record.ruleset, len(list(record.positions()))) for record in records)


@pytest.mark.parametrize("ruleset", RULESETS)
def test_a_saved_game_gives_its_positions_back(ruleset, tmp_path):
    game = Game(ruleset, {"scout_strike": False}, seed=2)
    history = [(game.observe(), action) for action in random_actions(game, seed=2, most=300)]
    game.record("ada", "bob").save(tmp_path / "game")
    [record] = read(tmp_path / "game")
    assert (record.ruleset, record.rules, record.plies) == (ruleset, game.rules, game.ply)
    assert record.players == {"red": "ada", "blue": "bob"}
    assert record.result == (game.result or {"winner": None, "reason": "unknown"})
    for (position, action), (seen, taken) in zip(list(record.positions()), history, strict=True):
        assert same(position.observe(), seen) and action == taken


@pytest.mark.parametrize("choice", ["scout@a2", "pass"])
def test_a_rescue_has_a_position_of_its_own(choice):
    record = take(before_rescue(), f"e8-e10 {choice} j4-j5").record()
    assert [action_name(action, game.turn) for game, action in record.positions()][-3:] == ["e8-e10", choice, "j4-j5"]


@pytest.mark.parametrize("format", ["zip", "tar", "gztar", "bztar", "xztar"])
def test_folders_and_archives_give_every_format(folder, format, tmp_path):
    expected = [("a.json", "duel", played("duel", 1).ply), ("b.xml", "free", 1), ("c", "classic", 1)]
    assert summary(read(folder)) == expected
    (tmp_path / "archives").mkdir()
    archive = shutil.make_archive(tmp_path / "archives" / "all", format, folder)
    assert summary(read(archive)) == summary(read(tmp_path / "archives")) == expected


def test_an_export_has_a_game_on_each_line(tmp_path):
    lines = [played("barrage", seed).record().to_json() for seed in (1, 2)]
    (tmp_path / "all.ndjson").write_text("\n".join(lines) + "\n\n")
    assert [record.to_json() for record in read(tmp_path / "all.ndjson")] == lines


def test_it_reads_what_the_server_takes(tmp_path):
    lines = [played("barrage", seed).record().to_json() for seed in (1, 2)]
    (tmp_path / "a.ndjson.gz").write_bytes(gzip.compress("\n".join(lines).encode()) + bytes(512))
    (tmp_path / "Thumbs.db").write_text("no game")
    with zipfile.ZipFile(tmp_path / "b.zip", "w") as archive:
        archive.writestr("games\\", "")
        archive.writestr("games\\all.ndjson", "\n".join(lines))
    sources = ["a.ndjson.gz:1", "a.ndjson.gz:2", "b.zip/games\\all.ndjson:1", "b.zip/games\\all.ndjson:2"]
    assert [record.source for record in read(tmp_path)] == [f"{tmp_path}/{source}" for source in sources]


def test_practice_is_marked():
    record = played("barrage", 1).record()
    marked = Record(json.dumps(json.loads(record.to_json()) | {"from_ply": 1}).encode())
    assert (record.from_ply, marked.from_ply) == (None, 1)


def test_a_bad_file_is_named_and_can_be_passed_over(folder):
    data = json.loads((folder / "a.json").read_text())
    (folder / "bad.json").write_text(json.dumps(data | {"moves": [{"from": "e5", "to": "e6"}]}))
    with pytest.raises(InvalidRecord, match=r"bad.json: Ply 1: The move e5-e6 is not legal"):
        list(read(folder))
    errors = []
    assert len(list(read(folder, on_error=errors.append))) == 3
    assert len(errors) == 1


@pytest.mark.parametrize(
    ("content", "message"),
    [(b"", "empty"), (b"hello", "not a stratego-record"), (b"{", "JSON"), (b"<" * (5 << 20), "at most 4 MiB")],
    ids=["empty", "text", "json", "large"],
)
def test_what_is_no_record_is_refused(tmp_path, content, message):
    (tmp_path / "file").write_bytes(content)
    with zipfile.ZipFile(tmp_path / "zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(tmp_path / "file", "member")
    with tarfile.open(tmp_path / "tar", "w") as archive:
        archive.add(tmp_path / "file", "member")
    for name in ("file", "zip/member", "tar/member"):
        with pytest.raises(InvalidRecord, match=f"{name}: .*{message}"):
            list(read(tmp_path / name.split("/")[0]))


@pytest.mark.parametrize("format", ["zip", "gztar", "xztar"])
def test_an_archive_that_is_cut_off_is_refused(folder, format, tmp_path):
    with open(shutil.make_archive(tmp_path / "cut", format, folder), "r+b") as archive:
        archive.truncate(len(archive.read()) // 2)
    with pytest.raises(InvalidRecord, match=r"cut\."):
        list(read(archive.name))


def test_a_missing_file_is_an_error_at_once(tmp_path):
    with pytest.raises(FileNotFoundError):
        read(tmp_path / "nothing")


def test_a_game_has_no_record_before_play():
    with pytest.raises(ValueError, match="both setups"):
        Game(setups="agent").record()


def test_a_record_can_be_sent_to_another_process():
    record = Record(GRAVON.encode(), "b.xml")
    again = pickle.loads(pickle.dumps(record))
    assert (again.to_json(), again.source) == (record.to_json(), "b.xml")


@pytest.mark.parametrize(
    "game", [played("classic", 1), played("barrage", 3, most=5000), take(before_rescue(), "e8-e10 scout@a2")]
)
def test_the_server_imports_a_saved_game(server, game, tmp_path):
    game.record().save(tmp_path / "game.json")
    saved, (_, token) = json.loads((tmp_path / "game.json").read_text()), server.account()
    imported = server.send(token, "POST", "/imports", saved)
    assert server.send(token, "GET", f"/games/{imported['id']}/export") == saved
