"""What a user does on the review page, in Chromium: `browser.py SCENARIO PAGE [ARGUMENT...]`."""

import os
import sys
from pathlib import Path

from playwright.sync_api import expect, sync_playwright


def claims(page):
    return page.locator(".card").evaluate_all("cards => cards.map(card => card.ariaLabel)")


def card(page, claim):
    return page.get_by_role("article", name=claim, exact=True)


def press(page, keys):
    for key in keys:
        page.keyboard.press(key)


def filters(page):
    listed, search = page.locator("#listed"), page.get_by_role("searchbox")
    expect(page.locator("#run")).to_have_text("104 triples of 3 relations.")
    expect(page.locator(".relation b")).to_have_text(["100", "3", "1"])
    assert [claim.split(", ")[1] for claim in claims(page)[:4]] == ["born_in", "spouse", "works_for", "born_in"]

    search.fill("ZURICH zoe")
    assert claims(page) == ["Zoë Müller, born_in, Zürich"]
    expect(page.locator(".card mark")).to_have_text(["Zoë Müller", "Zürich"])
    search.fill("")
    search.press_sequentially("nyx")  # letters that are shortcuts elsewhere
    expect(page.locator("#empty")).to_be_visible()
    expect(page.locator("#precision")).to_have_text("–")
    page.get_by_role("button", name="Clear filters").click()

    page.get_by_label("Lowest score").fill("70")
    expect(listed).to_have_text("3 triples")
    expect(page.locator(".relation b")).to_have_text(["0", "2", "1"])
    page.get_by_label("Order", exact=True).select_option("unsure")
    expect(page.locator(".score b")).to_have_text(["0.70", "0.80", "0.95"])
    page.locator(".relation", has_text="born_in").click()
    expect(page.locator(".score b")).to_have_text(["0.70", "0.95"])
    page.get_by_role("button", name="Clear filters").click()

    while page.locator(".card").count() < 104:
        shown = page.locator(".card").count()
        page.locator(".card").last.scroll_into_view_if_needed()
        page.locator(".card").nth(shown).wait_for()
    expect(page.locator("#more")).to_be_hidden()


def neighbourhood(page):
    expect(page.locator("#centre-facts")).to_have_text("ORG · 100 triples · 100 neighbours, 10 drawn")
    card(page, "Ana Silva, born_in, Porto").locator("button.head").click()
    assert sorted(page.locator(".node text").all_text_contents()) == ["Porto", "Tom Reed"]
    expect(page.locator(".spoke polygon")).to_have_count(1)  # spouse has no direction
    page.locator(".node", has_text="Tom Reed").press("Enter")
    expect(page.locator("#centre")).to_have_text("Tom Reed")
    page.get_by_role("button", name="List its triples").click()
    assert sorted(claims(page)) == ["Ana Silva, spouse, Tom Reed", "Tom Reed, born_in, Leeds"]
    page.get_by_role("button", name="Clear filters").click()


def marking(page):
    precision, tally = page.locator("#precision"), page.locator("#tally")
    expect(page.locator("#download")).to_be_disabled()
    page.get_by_label("Order", exact=True).select_option("sure")
    press(page, "jkyyny")
    expect(precision).to_have_text("75%")
    expect(tally).to_have_text("3 of 4 right · likely 30–95%")
    press(page, "u")
    expect(card(page, "Tom Reed, born_in, Leeds")).to_be_focused()
    expect(precision).to_have_text("67%")
    page.get_by_label("Lowest score").fill("71")
    expect(precision).to_have_text("100%")

    page.reload()
    expect(precision).to_have_text("67%")
    page.get_by_label("Show", exact=True).select_option("wrong")
    assert claims(page) == ["Ana Silva, born_in, Porto"]
    page.get_by_role("button", name="Right", exact=True).click()
    expect(tally).to_contain_text("3 of 3")
    page.get_by_role("button", name="Right", exact=True).click()
    expect(tally).to_contain_text("2 of 2")
    page.get_by_role("button", name="Undo").click()
    page.keyboard.press("Control+z")
    expect(page.get_by_role("button", name="Wrong", exact=True)).to_have_attribute("aria-pressed", "true")

    page.get_by_role("button", name="Clear filters").click()
    page.evaluate("scrollTo(0, 3000)")
    press(page, "y")  # the selected card is out of view
    expect(tally).to_contain_text("2 of 3")
    tab = page.context.new_page()
    tab.goto(page.url)
    tab.locator(".card", has_text="Leeds").get_by_role("button", name="Right").click()
    expect(tally).to_contain_text("3 of 4")


def narrow(page):
    page.set_viewport_size({"width": 320, "height": 640})
    page.reload()
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    expect(page.locator("#neighbourhood")).to_be_hidden()
    page.locator("button.tail").first.click()
    expect(page.locator("#picture")).to_be_in_viewport()
    page.keyboard.press("Escape")
    expect(page.locator("#neighbourhood")).to_be_hidden()


def tour(page):
    for step in (filters, neighbourhood, marking, narrow):
        step(page)


def mark(page, saved, *marks):
    """Marks every card found by each "VERDICT:search words", saves the download and prints those cards' texts."""
    for wanted in marks:
        verdict, words = wanted.split(":", 1)
        page.get_by_role("searchbox").fill(words)
        expect(page.locator(".card").first).to_be_visible()
        for found in page.locator(".card").all():
            found.locator(f".verdict.{verdict}").click()
            print(found.text_content())
    with page.expect_download() as download:
        page.get_by_role("button", name="Download marks").click()
    expect(page.locator("#command")).to_contain_text(f"--relations {download.value.suggested_filename}")
    download.value.save_as(saved)
    print(page.locator("#download-dialog").inner_text())
    narrow(page)


with sync_playwright() as playwright:
    scenario, address, arguments = sys.argv[1], Path(sys.argv[2]).as_uri(), sys.argv[3:]
    browser = playwright.chromium.launch(executable_path=os.environ.get("CHROMIUM"))
    page = browser.new_context(viewport={"width": 1360, "height": 800}, offline=True).new_page()
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda message: faults.append(message.text))  # a breach of the policy is logged here
    page.on("request", lambda request: request.url == address or faults.append(request.url))
    page.goto(address)
    {"tour": tour, "mark": mark}[scenario](page, *arguments)
    assert not faults, faults
