"""A second visit, a lost connection, and a hall that was upgraded meanwhile."""

from itertools import pairwise

from playwright.sync_api import expect

from tests.browser.playing import play_now, settle

FAILING_SOCKETS = """
    window.tries = [];
    window.WebSocket = class extends WebSocket {
        constructor(address) {
            super(address);
            tries.push(Date.now());
            window.socket = this;
            if (!window.down) return;
            this.addEventListener("open", () => this.close());
            queueMicrotask(() => this.onclose({ code: 1006 }));
        }
    };
"""
CUT = "() => { window.down = true; tries = [Date.now()]; socket.onclose({ code: 1006 }); }"


def table_with_spy(open_page):
    page = open_page()
    page.add_init_script(FAILING_SOCKETS)
    play_now(page, "Three Lives")
    settle(page)
    return page


def test_a_second_visit_fetches_no_file(open_page):
    page = open_page()
    play_now(page, "Wayfarers")
    settle(page)
    page.wait_for_load_state("networkidle")
    address = page.url
    page.goto("about:blank")
    page.goto(address)
    settle(page)
    loaded = page.evaluate("performance.getEntriesByType('resource').map((each) => each.toJSON())")
    files = {each["name"]: each["transferSize"] for each in loaded if "/static/" in each["name"]}
    assert len(files) > 30
    assert [name for name, size in files.items() if size] == []


def test_tries_grow_further_apart_until_the_network_or_the_reader_returns(open_page, errors):
    page = table_with_spy(open_page)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 5)
    page.evaluate(CUT)
    page.clock.run_for(120_000)
    times = page.evaluate("tries")
    waits = [(later - earlier) / 1000 for earlier, later in pairwise(times)]
    assert len(waits) >= 9
    assert all(min(20, 2**n) / 2 - 0.01 <= wait <= min(20, 2**n) for n, wait in enumerate(waits)), waits
    assert len(set(waits[5:])) > 1
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert page.evaluate("tries.length") == len(times) + 1
    expect(page.locator("#offline")).to_be_visible()
    page.evaluate("() => { window.down = false; dispatchEvent(new Event('online')); }")
    expect(page.locator("#offline")).to_be_hidden()
    page.clock.resume()
    settle(page)
    errors[:] = [error for error in errors if "WebSocket" not in error]


def test_a_page_loads_again_when_it_finds_the_hall_upgraded(open_page):
    page = table_with_spy(open_page)
    with page.expect_navigation():
        page.evaluate("() => { document.body.dataset.version = 'earlier'; socket.close(); }")
    settle(page)
    assert page.locator("body").get_attribute("data-version") != "earlier"
