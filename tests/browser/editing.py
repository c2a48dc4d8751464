"""Works the lab's editor by tapping."""

from playwright.sync_api import expect

from tests.browser.driving import press, tap


def open_editor(server, page, title, sheet):
    page.goto(f"{server.url}/lab#owner={server.owner_token}")
    page.get_by_role("combobox", name="Game", exact=True).select_option(label=title)
    turn_to(page, "Edit")
    pick_sheet(page, sheet)


def turn_to(page, tab):
    tap(page, page.get_by_role("tab", name=tab))


def pick_sheet(page, sheet):
    tap(page, page.locator(".sheet-picker").get_by_role("button", name=sheet))


def tile(page, name):
    return page.locator(".tile").filter(has=page.get_by_text(name, exact=True))


def field(page, label):
    return page.locator(".row-form").get_by_label(label, exact=True)


def fault_at(page, column):
    return page.locator(f'.cell[data-column="{column}"] .fault')


def save_version(page, name):
    press(page, "Save version")
    page.get_by_role("dialog").get_by_label("Name").fill(name)
    press(page, "Save", exact=True)
    expect(page.locator(".draft-bar")).to_contain_text(f"{name}Saved")
