"""What counts in a person's records, and who sees them."""

from datetime import UTC, datetime, timedelta, timezone

import pytest

from dicehall.games.delve.rules.exploration.travel import Go
from dicehall.tables import seats
from dicehall.tables.continuity.weekly import Week
from dicehall.tables.rewind import rewind, undo_as_gm
from dicehall.tables.storage.archive import export_table, restore_table
from dicehall.tables.storage.results import results_of
from tests.web.browsers import Browser, link_in, refusal
from tests.web.records.games import person, play, start, text, walk, win

GIVE_UP, RESIGN = {"type": "give_up"}, {"type": "resign"}


def store(browser):
    return browser.client.app.state.hall.store


def id_of(browser):
    return store(browser).people.of_browser(browser.cookie).id


def results(browser):
    return results_of(store(browser).database, id_of(browser))


def test_a_cleared_dungeon_is_kept_with_its_company_and_outlives_its_table(client):
    ann, bob = person(client, "Ann"), person(client, "<i>Bob")
    win(start(ann, ["human", "human"], friends=[bob]))
    first = ann.table.setup.id
    ann.page = ann.post(f"{ann.page}/again").url.path
    ann.move(GIVE_UP)
    client.portal.call(client.app.state.hall.delete, first)
    # One room, the treasure, and three heroes with 5, 3 and 3 lives.
    assert "A Short Walk 1 win · best: 220 points With: <i>Bob" in text(ann.get("/records"))
    assert "Ann won: 1 · lost: 1" in text(bob.get("/records"))
    assert "Short Walk" not in text(Browser(client).become_operator().get("/records"))


@pytest.mark.parametrize("how", [{"seed": 1}, {"marks": {"practice": True}}, {"marks": {"guided": True}}])
def test_seeded_guided_and_practice_games_do_not_count(client, how):
    (ann := start(person(client, "Ann"), **how)).move(GIVE_UP)
    assert (ann.table.position.state.outcome.reason, results(ann)) == ("gave_up", [])


def test_a_restored_game_does_not_count_but_its_rematch_does(client):
    ann = start(person(client, "Ann"))
    _, invitation = restore_table(store(ann), export_table(store(ann), ann.table.setup.id), 100)
    ann.follow(f"/join/{invitation}").sit(0, "Ann")
    assert results(win(ann)) == []
    ann.page = ann.post(f"{ann.page}/again").url.path
    assert len(results(win(ann))) == 1


def test_a_gm_who_undoes_the_ending_undoes_the_result_and_sets_no_best(client):
    gm, ann = person(client, "Gee"), person(client, "Ann")
    table = start(gm, ["gm", "human"], friends=[ann]).table
    assert [each.aid for each in results(win(ann))] == ["gm"]
    page = text(ann.get("/records"))
    assert ("1 win" in page, "best:" in page, results(gm)) == (True, False, [])
    client.portal.call(undo_as_gm, table, 0, table.position.checkpoint.number)
    assert results(ann) == []
    ann.move(GIVE_UP)
    assert [each.players[0].won for each in results(ann)] == [False]


def test_a_roll_taken_back_is_noted(client):
    ann = start(person(client, "Ann"), content=walk(more="trap: {difficulty: 2, effect: snare}"))
    play(ann, Go)
    table = ann.table
    client.portal.call(table.run_locked, lambda: rewind(table, table.meta, 0, 0))
    assert [each.aid for each in results(win(ann))] == ["takeback"]


def test_the_tally_is_against_whoever_played_the_other_seat(client):
    ann, bob = person(client, "Ann"), person(client, "Bob")
    start(ann, ["human", "human"], game="duel", friends=[bob])
    bob.move(RESIGN)
    start(ann, ["human", "bot:easy"], game="duel").move(RESIGN)
    start(ann, ["human", "human"], game="duel").move(RESIGN)
    start(ann, ["human", "human"], game="duel", friends=[bob])
    client.portal.call(seats.stand_in, ann.table, 1, True)
    ann.move(RESIGN)
    page = text(ann.get("/records"))
    assert "Rivals Bob won: 1 · lost: 0 Easy bot won: 0 · lost: 1 Normal bot won: 0 · lost: 1 Latest" in page
    assert ("On one screen" in page, "by resignation" in page, "best:" in page) == (True, True, False)
    assert "Rivals Ann won: 0 · lost: 1 Latest" in text(bob.get("/records"))


def test_a_host_who_passes_a_seat_on_does_not_play_it(client):
    ann = start(person(client, "Ann"), ["human", "human"], game="duel")
    link = client.portal.call(seats.new_link, ann.table, lambda: None, 1, False)
    person(client, "Bob").follow(f"/join/{link}").move(RESIGN)
    assert "Bob won: 1 · lost: 0" in text(ann.get("/records"))


def test_records_follow_a_merged_person_and_pass_to_nobody_from_a_removed_one(client):
    ann, phone, bob = person(client, "Ann"), Browser(client), person(client, "Bob")
    win(start(phone, ["human", "human"], friends=[bob]))
    key = link_in(ann.post("/profile/link")).rpartition("/")[2]
    store(ann).people.sign_in(phone.cookie, key, merge=True)
    store(ann).keys.remove_person(id_of(bob))
    assert [player.person for player in results(ann)[0].players] == [id_of(ann), None]
    assert results(Browser(client).become_operator()) == []


def test_a_week_begins_at_the_same_moment_everywhere():
    monday = datetime(2027, 1, 4, tzinfo=UTC)
    for hours in (-11, 0, 13):
        there = monday.astimezone(timezone(timedelta(hours=hours)))
        assert (Week.of(there - timedelta(seconds=1)).id, Week.of(there).id) == ("2026-W53", "2027-W01")
    assert Week.of(monday).options("delve") != Week.of(monday).previous.options("delve")


def test_the_weeks_dungeon_is_the_same_for_all_with_unseeded_dice(client):
    setups = []
    for friends in (0, 2):
        ann = Browser(client)
        ann.page = ann.post("/games/delve/weekly", data={"friends": friends}).url.path
        setups.append(ann.table.setup)
    assert setups[0].content == setups[1].content
    assert [(s.seed, len(s.seats), s.options["week"]) for s in setups] == [
        (None, n, Week.now().id) for n in (1, 3)
    ]
    assert refusal(ann.post("/games/delve/weekly", data={"friends": 9}))[1] == "no-table-for-friends"
    assert ann.get("/games/duel/weekly").status_code == 404


def test_friends_are_ranked_by_their_first_try_and_strangers_are_unseen(client):
    ann, bob, eve = (person(client, name) for name in ("Ann", "Bob", "Evita"))
    start(ann, ["human", "human"], friends=[bob])
    this_week = {"week": Week.now().id}
    start(ann, marks=this_week).move(GIVE_UP)
    for each in (ann, bob, eve):
        win(start(each, marks=this_week))
    page = text(ann.get("/games/delve/weekly"))
    assert "Bob Won · 220 points Ann Tries: 2, best: 220 Lost · 0 points" in page
    assert "Evita" not in page
