import pytest
from playwright.sync_api import expect
from websockets.sync.client import connect

from tests.browser.conftest import PHONE
from tests.browser.playing import begin, click, invite, set_seed, settle

ENTER = '[data-move^="go:0:@outside"]:visible'
SPY = """
window.notices = [];
window.Notification = { permission: "granted" };
PushManager.prototype.subscribe = () => Promise.reject(new Error("no push service"));
ServiceWorkerRegistration.prototype.showNotification = (title) => notices.push(title);
document.hasFocus = () => false;
localStorage.setItem("notice", "on");
"""


def delve_for_two(open_page, **friends_page):
    host, friend = open_page(), open_page(**friends_page)
    host.goto("/games/delve/new")
    host.locator("label:has([name=hero1-player][value=friend])").click()
    set_seed(host, 1)
    begin(host)
    return host, friend, invite(host, friend, "Силач")


def drawer(page, button=None):
    if not page.locator("#company").is_visible():
        page.locator("#open-company").click()
    if button:
        page.locator("#company").get_by_text(button, exact=True).click()
    return page.locator("#company")


def test_friends_sit_talk_and_agree_to_a_takeback(open_page):
    host, friend, _ = delve_for_two(open_page, viewport=PHONE)
    expect(host.locator("#around-seats .present")).to_have_text(["Player 1", "Силач"])
    expect(host).to_have_title("● Your turn · The Miller's Cellar · Dicehall")

    drawer(friend).get_by_placeholder("Say something").fill("<script>alert(1)</script> Źródło")
    friend.keyboard.press("Enter")
    expect(host.locator("#refusal")).to_have_text("Силач: <script>alert(1)</script> Źródło")
    expect(friend.get_by_placeholder("Say something")).to_have_value("")

    click(host, ENTER)
    expect(friend.locator("#log")).to_contain_text("Cellar steps")
    expect(host.locator("#undo")).to_have_text("Take back")
    host.locator("#undo").click()
    expect(host.locator(".ask")).to_contain_text("Силач")
    friend.get_by_role("button", name="Agree").click()
    for page in (host, friend):
        expect(page.locator("#log")).not_to_contain_text("Cellar steps")
    click(host, ENTER)
    expect(friend.locator("#log")).to_contain_text("Cellar steps")

    friend.close()
    expect(host.locator("#around-seats .present")).to_have_count(1)


@pytest.mark.slow
def test_a_friend_in_a_new_browser_is_let_back_in_and_the_old_one_is_turned_away(open_page):
    host, friend, link = delve_for_two(open_page)
    again = open_page()
    again.goto(link)
    again.get_by_role("button", name="I am Силач").click()
    host.get_by_role("button", name="Let them in").click()
    expect(again).to_have_url(friend.url)
    expect(friend.locator("#offline")).to_contain_text("link has been replaced")


def test_an_invitation_is_copied_where_there_is_no_secure_context(browser, server):
    """Any name but localhost is insecure over plain http. This one is answered by the hall on loopback."""
    context = browser.new_context()
    page = context.new_page()

    def relay(route):
        path = route.request.url.removeprefix("http://hall.test")
        headers = {**route.request.all_headers(), "origin": server.url}
        route.fulfill(response=route.fetch(url=server.url + path, headers=headers, max_redirects=0))

    def greet(socket):
        cookie = "; ".join(f"{each['name']}={each['value']}" for each in context.cookies(server.url))
        address = socket.url.replace("hall.test", server.url.removeprefix("http://"))
        with connect(address, additional_headers={"Cookie": cookie}, proxy=None) as hall:
            socket.send(hall.recv(30))

    context.route("**/*", relay)
    context.route_web_socket("**/*", greet)
    page.goto("http://hall.test/games/duel/new")
    page.get_by_text("A friend by link").click()
    page.get_by_role("button", name="Begin").click()
    page.get_by_role("button", name="Copy the link").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    link = page.locator("#link").input_value()
    assert page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    page.keyboard.press("Escape")
    page.get_by_placeholder("Say something").press("Control+V")
    expect(page.get_by_placeholder("Say something")).to_have_value(link)
    context.close()


def test_a_socket_that_dies_unnoticed_shows_offline_and_then_catches_up(open_page):
    host, friend, _ = delve_for_two(open_page)
    asleep = []

    def relay(socket):
        hall = socket.connect_to_server()
        hall.on_message(lambda message: asleep or socket.send(message))

    friend.route_web_socket("**/live*", relay)
    friend.clock.install()
    friend.reload()
    settle(friend)
    asleep.append(True)
    click(host, ENTER)
    friend.clock.run_for(20_500)
    expect(friend.locator("#offline")).to_be_visible()
    expect(friend.locator("#log")).not_to_contain_text("Cellar steps")
    asleep.clear()
    friend.clock.run_for(25_000)
    expect(friend.locator("#log")).to_contain_text("Cellar steps")
    expect(friend.locator("#offline")).to_be_hidden()


@pytest.mark.slow
def test_a_duel_calls_the_player_ends_is_replayed_saved_and_played_again(open_page):
    host, friend = open_page(), open_page()
    friend.add_init_script(SPY)
    host.goto("/games/duel/new")
    host.get_by_text("A friend by link").click()
    begin(host)
    invite(host, friend, "Šperhák")
    friend.get_by_role("button", name="Arrange for me").click()
    click(friend, "#handout [data-command]")
    expect(friend).not_to_have_title("● Your turn · The Library of Samhelin · Dicehall")
    friend.locator("#undo").click()
    expect(friend.locator("#handout")).to_be_visible()
    assert friend.evaluate("notices") == ["Your turn"]

    friend.locator("#options > summary").click()
    friend.locator("#options details summary").click()
    click(friend, '[data-command*="resign"]')
    with host.expect_download() as saved:
        drawer(host, "Save as a file")
    assert saved.value.suggested_filename.endswith(".dicehall")

    table = host.url
    drawer(host, "Replay")
    host.wait_for_url("**/replay")
    settle(host)
    host.get_by_label("Whose view").select_option("all")
    expect(host).to_have_url(f"{table}/replay?eyes=all")
    settle(host)
    host.get_by_label("To the end").click()
    expect(host.locator("#ending")).to_be_visible()
    host.get_by_label("A step back").click()
    expect(host.locator("#ending")).to_have_count(0)

    host.goto(table)
    host.get_by_role("button", name="Play again").click()
    friend.get_by_role("button", name="Go to it").click()
    expect(host.locator("#around-seats .present")).to_have_count(2)
    assert host.url != table


def test_the_hall_keeps_the_chimes_switch_and_takes_over_one_that_the_browser_kept(open_page):
    page = open_page()
    page.evaluate("localStorage.setItem('sound', 'off')")
    with page.expect_response("**/settings"):
        page.locator("article").first.get_by_role("button", name="Play now").click()
    for chimes in (False, True):
        page.wait_for_function("() => localStorage.getItem('sound') === null")
        page.reload()
        page.locator("#open-company").click()
        expect(page.get_by_label("chime")).to_be_checked(checked=chimes)
        with page.expect_response("**/settings"):
            page.get_by_label("chime").click()
