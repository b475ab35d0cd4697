"""Switching notifications on, and being called, in a real browser with a stand-in push service."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.browser.playing import begin, click, invite
from tests.push_service import PushService
from tests.server import Server

HIDE = """
Object.defineProperty(document, "hidden", { value: true });
document.dispatchEvent(new Event("visibilitychange"));
"""
SAFARI_TAB = """
delete window.Notification;
Object.defineProperties(navigator, { standalone: { value: false }, maxTouchPoints: { value: 5 } });
"""
SHOWN = "self.shown = new Promise((done) => (self.registration.showNotification = (...all) => done(all))); 0"


@pytest.fixture(scope="module")
def service():
    with PushService() as service:
        yield service


@pytest.fixture(scope="module")
def server(tmp_path_factory, service):
    with pytest.MonkeyPatch.context() as patch:
        for name, value in service.environment.items():
            patch.setenv(name, value)
        server = Server(tmp_path_factory.mktemp("hall"), "--limit", "call-seconds=1").start()
    yield server
    assert server.kill() == ""


def test_a_phone_in_a_pocket_is_called_and_its_worker_shows_the_call(open_page, service, server):
    host, friend = open_page(), open_page(PHONE)
    (phone := service.phone()).install(friend.context)
    host.goto("/games/duel/new")
    host.get_by_text("A friend by link").click()
    begin(host)
    invite(host, friend, "Bo")
    friend.locator("#open-company").click()
    with friend.expect_response("**/notifications/subscribe") as subscribed:
        friend.get_by_label("notify").check()
    assert subscribed.value.ok
    friend.evaluate(HIDE)
    host.get_by_role("button", name="Arrange for me").click()
    click(host, "#handout [data-command]")
    message = phone.next()
    assert (message["title"], message["url"]) == ("Your turn", friend.url)

    [worker] = friend.context.service_workers
    worker.evaluate(SHOWN)
    devtools, registrations = friend.context.new_cdp_session(friend), []
    devtools.on(
        "ServiceWorker.workerRegistrationUpdated", lambda news: registrations.extend(news["registrations"])
    )
    devtools.send("ServiceWorker.enable")
    while not registrations:
        friend.wait_for_timeout(20)
    push = {
        "origin": server.url,
        "registrationId": registrations[0]["registrationId"],
        "data": json.dumps(message),
    }
    devtools.send("ServiceWorker.deliverPushMessage", push)
    title, options = worker.evaluate("self.shown")
    assert (title, options["body"], options["data"]) == ("Your turn", message["body"], {"url": friend.url})
    assert friend.evaluate("caches.keys()") == []


def test_the_page_switches_them_on_and_sends_a_test(open_page, service):
    page = open_page(PHONE)
    (phone := service.phone()).install(page.context)
    page.locator("#open-settings").click()
    page.get_by_role("link", name="Notifications").click()
    page.get_by_label("Notify me on this device").check()
    page.get_by_role("button", name="Send a test").click()
    expect(page.get_by_role("status")).to_contain_text("Sent.")
    assert phone.next()["body"].startswith("This is a test")


def test_an_iphone_is_told_what_it_needs(open_page):
    page = open_page(PHONE)
    page.add_init_script(SAFARI_TAB)
    page.goto("/notifications")
    page.get_by_label("Notify me on this device").click()
    expect(page.get_by_role("status")).to_contain_text("first add the hall to the Home Screen")
    expect(page.get_by_label("Notify me on this device")).not_to_be_checked()
