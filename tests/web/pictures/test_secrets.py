"""Nothing that is still hidden leaves the hall."""

import pytest
from PIL import Image

from dicehall.display.pictures import BLOCK, Cutout
from dicehall.engine import Refused
from tests.files.pictures import is_near, opened, plain, saved
from tests.web.browsers import Browser, refusal
from tests.web.pictures.conftest import new_file, parts_on, play, rewrite, seated, undo, upload, written

NOT_HERE = 404, "no-such-picture"


def test_a_picture_is_served_once_it_has_been_met(group, client):
    assert group.seen_by(group.gm) == set(group.ids)
    for browser in (group.ann, group.screen):
        assert group.seen_by(browser) == group.named_to(browser) == {"SMITH"}
    assert group.seen_by(Browser(client)) == set()
    hidden, unknown = (group.ann.get(f"/pictures/{id}") for id in (group.ids["WITCH"], "pic_" + "0" * 32))
    assert (refusal(hidden), hidden.text) == (NOT_HERE, unknown.text)

    play(group.ann, "step", to=(2, 1))
    assert group.seen_by(group.bob) == group.named_to(group.bob) == {"WELL"}
    play(group.ann, "search")
    for browser in (group.ann, group.bob, group.screen):
        assert group.seen_by(browser) == {"WELL", "LETTER"}
    assert "Tell \\<nobody\\>." in group.bob.get(f"{group.bob.page}/journal.md").text


def test_parties_apart_keep_their_finds_and_their_maps_to_themselves(group):
    play(group.bob, "go_apart")
    play(group.bob, "step", to=(2, 1))
    play(group.bob, "search")
    assert [group.seen_by(each) for each in group[1:4]] == [{"SMITH"}, {"WELL", "LETTER"}, set()]
    assert "wet letter" not in group.ann.sees() + group.screen.sees()
    [his], [hers] = parts_on(group.bob), parts_on(group.ann)
    assert [each.get(his).status_code for each in group[1:4]] == [404, 200, 404]
    assert group.bob.get(hers).status_code == 200


@pytest.mark.parametrize(
    ("audience", "readers"),
    [({"to": [2]}, [False, True, False]), ({}, [True, True, True]), ({"screen": True}, [False, False, True])],
)
def test_a_handout_reaches_only_its_audience_and_an_undo_takes_it_back(group, audience, readers):
    address, others = f"/pictures/{group.ids['LETTER']}", group[1:4]
    steps = [group.gm.table.position.counter(seat) for seat in (1, 2, None)]
    group.gm.move({"type": "hand_out", "handout": "letter", **audience})
    assert ["at dusk" in each.sees() for each in others] == readers
    assert ["wet letter" in each.sees() for each in others] == readers
    now = [group.gm.table.position.counter(seat) for seat in (1, 2, None)]
    assert [one != other for one, other in zip(steps, now, strict=True)] == readers
    # Anyone at the table may open the shared screen.
    served = [mine or readers[2] for mine in readers]
    assert [each.get(address).status_code == 200 for each in others] == served
    undo(group.gm)
    assert [refusal(each.get(address)) for each in others] == [NOT_HERE] * 3


def test_no_cache_may_answer_in_the_halls_place(group, client):
    address = f"/pictures/{group.ids['SMITH']}"
    first = group.ann.get(address)
    assert (first.headers["cache-control"], first.headers["content-type"]) == (
        "private, no-cache",
        "image/webp",
    )
    client.headers["if-none-match"] = first.headers["etag"]
    assert group.ann.get(address).status_code == 304
    assert group.ann.do("forget").is_success
    assert group.ann.get(address).status_code == 404


def test_a_map_gives_the_cells_that_were_seen_and_no_pixel_of_any_other(client):
    land = Image.new("RGB", (240, 80), "red")
    land.paste("blue", (0, 0, 60, 60))
    group = seated(client, saved(land))
    [part] = parts_on(group.ann)
    image = opened(group.ann.get(part).content)
    assert image.size == (20 * BLOCK, 20 * BLOCK)
    assert image.getchannel("A").getbbox() == (0, 0, 60, 60)
    assert is_near(image.getpixel((30, 30)), (0, 0, 255, 255))
    # Not under the transparency either.
    assert image.getchannel("R").crop((64, 0, 160, 160)).getextrema()[1] < 60

    seen = Cutout.parse(*part.split("/")[2::2])
    for greedy in (
        seen._replace(mask=seen.mask | 1 << 3),
        seen._replace(column=8),
        seen._replace(fit=seen.fit._replace(columns=3, rows=3)),
        seen._replace(fit=seen.fit._replace(left=400)),
        seen._replace(stem="pic_"),
    ):
        assert refusal(group.ann.get(greedy.path)) == NOT_HERE
    assert refusal(group.ann.get(f"{part}-1")) == refusal(Browser(client).get(part)) == NOT_HERE

    play(group.ann, "step", to=(2, 1))
    image = opened(group.screen.get(*parts_on(group.screen)).content)
    assert image.getchannel("A").getbbox() == (0, 0, 80, 60)
    assert is_near(image.getpixel((70, 30)), (255, 0, 0))


def test_margins_are_left_outside_the_grid_and_changed_land_shows_through(group):
    land = Image.new("RGB", (300, 100), "red")
    land.paste("blue", (60, 20, 300, 100))
    picture = upload(group.gm, group.gm.page, saved(land))
    group.gm.move({"type": "set_map", "picture": picture, "left": 20.25, "top": 20, "right": 1e-05})
    image = opened(group.ann.get(*parts_on(group.ann)).content)
    assert is_near(image.getpixel((4, 4)), (0, 0, 255))
    group.gm.move({"type": "reshape", "at": [3, 0], "letter": "o"})
    play(group.ann, "step", to=(2, 1))
    image = opened(group.ann.get(*parts_on(group.ann)).content)
    assert [image.getpixel((70, y))[3] for y in (10, 30)] == [0, 255]
    group.gm.move({"type": "set_map"})
    assert parts_on(group.ann) == []


def test_players_who_draw_their_own_map_get_none_of_the_gms(client):
    usual = parts_on(seated(client).ann)
    group = seated(client, draw_it_yourself="on")
    assert parts_on(group.ann) == []
    assert refusal(group.ann.get(*usual)) == NOT_HERE


def test_naming_a_hidden_picture_does_not_fetch_it(group):
    ann, witch = group.ann, group.ids["WITCH"]
    for command in (
        {"type": "set_portrait", "portrait": witch},
        {"type": "write_note", "text": f'"art":"{witch}"'},
    ):
        with pytest.raises(Refused, match="no such picture"):
            ann.move({"hero": 0, **command})
    file = new_file(ann)
    rewrite(ann, file, ann.get(f"{file}/file").text + f"\nmap: {{picture: {witch}}}\n")
    assert ann.post(f"{file}/play", json={}).is_success
    assert ann.get(f"{file}/file").headers["content-type"] == "application/yaml"
    assert group.seen_by(ann) == {"SMITH"}


def test_a_replay_shows_what_those_eyes_saw_then_and_no_more(group):
    play(group.ann, "step", to=(2, 1))
    assert group.seen_by(group.ann) == {"WELL"}
    for frame in range(4):
        group.ann.get(f"{group.ann.page}/replay/{frame}")
    assert group.seen_by(group.ann) == {"WELL", "SMITH"}
    assert group.seen_by(group.bob) == {"WELL"}


def test_a_files_pictures_are_shared_as_the_file_is(client):
    author, reader = Browser(client), Browser(client)
    file, ids = written(author)
    spare = upload(author, file, plain("white"))
    assert refusal(reader.get(f"/pictures/{ids['MAP']}")) == NOT_HERE
    author.post(f"{file}/share", json={"sharing": "link"})
    assert [reader.get(f"/pictures/{id}").status_code for id in (ids["MAP"], spare)] == [200, 404]
    assert refusal(reader.post(f"{file}/pictures", content=plain("white"))) == (403, "not-your-file")
    reader.post(f"{file}/copy")
    author.post(f"{file}/delete")
    assert [reader.get(f"/pictures/{id}").status_code for id in (ids["MAP"], spare)] == [200, 404]


def test_a_printout_has_what_its_reader_may_see(group):
    def printed(browser, address):
        page = browser.get(address).text
        return {name for name, id in group.ids.items() if id in page}

    group.gm.move({"type": "hand_out", "handout": "letter", "to": [1]})
    assert [printed(each, f"{each.page}/print/handouts") for each in group[:3]] == [
        set(group.ids),
        {"LETTER"},
        set(),
    ]
    assert parts_on(group.bob, f"{group.bob.page}/print/handouts") == parts_on(group.bob)
    assert printed(group.gm, f"/games/saga/print/handouts?content={group.file.rpartition('/')[2]}") == set(
        group.ids
    )
