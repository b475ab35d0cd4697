"""Which addresses the hall will call, and the home-screen app. Real services are named, but never reached."""

import subprocess
import sys

import pytest

from dicehall.tables.storage.notifications import SUBSCRIPTIONS_EACH
from dicehall.tables.storage.people import OPERATOR, delete_person
from dicehall.web.notifications.web_push import TEST_PORT_VARIABLE, is_push_service
from tests.web.browsers import Browser, duel, refusal
from tests.web.halls import PUBLIC
from tests.web.notifications.calling import opened, subscribe


def endpoints(client):
    return {each.endpoint for each in client.app.state.notifier.store.subscriptions()}


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/a-b_c:APA91",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAA==",
        "https://web.push.apple.com/QOx",
        "https://wns2-par02p.notify.windows.com/w/?token=BQ%2b%2f",
    ],
)
def test_the_browsers_services_are_known(endpoint):
    assert is_push_service(endpoint)


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.other.test/a",
        "https://fcm.googleapis.com@other.test/a",
        "https://other.test\\.push.apple.com/a",
        "https://other.test/.push.apple.com/a",
        "https://other.test#.push.apple.com/a",
        "https://notpush.apple.com/a",
        "https://web.push.apple.com/a\n",
        "https://web.push.apple.com/" + "a" * 3000,
        "http://127.0.0.1:8765/a",
        "",
    ],
)
def test_no_other_address_is(endpoint, monkeypatch):
    monkeypatch.delenv(TEST_PORT_VARIABLE, raising=False)
    assert not is_push_service(endpoint)


def test_the_stand_in_is_refused_unless_the_hall_was_started_for_it(client, service, monkeypatch):
    monkeypatch.delenv(TEST_PORT_VARIABLE)
    answer = client.post("/notifications/subscribe", json=service.phone().subscription)
    assert (refusal(answer), endpoints(client)) == ((422, "push-service-unknown"), set())


@pytest.mark.parametrize("bad", [{"p256dh": ""}, {"p256dh": "B" + "A" * 86}, {"auth": "AAAA"}, {"auth": "ж"}])
def test_keys_that_could_not_encrypt_are_refused(client, service, bad):
    (subscription := service.phone().subscription)["keys"] |= bad
    assert refusal(client.post("/notifications/subscribe", json=subscription)) == (422, "push-keys-bad")


def test_a_redirect_is_not_followed(client, service):
    phone, other = subscribe(browser := Browser(client), service.phone()), service.phone()
    phone.status, phone.location = 307, other.url
    assert refusal(browser.post("/notifications/test")) == (422, "push-not-sent")
    assert (len(phone.rest()), other.rest()) == (1, [])


def test_a_person_keeps_only_their_latest_subscriptions(client, service):
    others = subscribe(Browser(client), service.phone())
    phones = [
        subscribe(Browser(client).become_operator(), service.phone()) for _ in range(SUBSCRIPTIONS_EACH + 1)
    ]
    assert endpoints(client) == {phone.url for phone in (others, *phones[1:])}


def test_a_phone_that_subscribes_at_a_new_address_is_not_called_twice(client, service):
    client.app.state.addresses.public = PUBLIC
    _, laptop, phone = (
        subscribe(Browser(client).become_operator(), service.phone(), origin=origin, **{"user-agent": agent})
        for origin, agent in (
            ("http://localhost", "phone"),
            ("http://localhost", "laptop"),
            (PUBLIC, "phone"),
        )
    )
    assert endpoints(client) == {laptop.url, phone.url}


@pytest.mark.parametrize("how", ["switched off", "link replaced", "removed"])
def test_a_subscription_ends(client, service, how):
    host, friend = duel(client)
    hosts, _ = subscribe(host, service.phone()), subscribe(friend, service.phone())
    store = client.app.state.hall.store
    person = store.people.of_browser(friend.cookie).id
    if how == "switched off":
        friend.post("/notifications/unsubscribe")
    elif how == "link replaced":
        store.people.replace_links(person, "another browser")
    else:
        with store.database.writing() as db:
            delete_person(db, person, OPERATOR)
    assert endpoints(client) == {hosts.url}


def test_the_app_installs_under_a_root_path_for_a_browser_with_no_cookie(tmp_path):
    with opened(tmp_path, root="/hall", public=PUBLIC) as client:
        manifest = client.get("/hall/manifest.webmanifest").json()
        assert (manifest["scope"], manifest["display"]) == ("/hall/", "standalone")
        assert client.get(manifest["start_url"], follow_redirects=False).headers["location"] == "/hall/me"
        for icon in manifest["icons"]:
            width = int.from_bytes(client.get(icon["src"]).content[16:20])
            assert icon["sizes"] == f"{width}x{width}"
        assert client.get("/hall/service-worker.js").headers["content-type"].startswith("text/javascript")
        assert 'href="/hall/manifest.webmanifest?en"' in client.get("/hall/games/duel/rules").text
        client.get(f"/hall/host/{client.app.state.hall.host_key}")
        assert client.get(manifest["start_url"]).url.path == "/hall/"


def test_the_libraries_load_only_when_they_are_needed():
    check = "import sys, dicehall.web.app; print({'apprise', 'pywebpush', 'py_vapid'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "set()"
