"""The switch for several cases in one input."""

from playwright.sync_api import expect


def test_a_program_for_several_cases_is_led_to_the_switch_and_then_to_its_leftover(
    new_tab, looping
):
    tab = new_tab("problems/iceberg?multi-case=1")
    switch = tab.page.get_by_role("switch", name="Multi-case")
    expect(tab(".format")).to_contain_text("1 ≤ T ≤ 50")
    expect(tab.code).to_contain_text('print(f"#{case}')
    switch.click()
    expect(tab.code).to_contain_text("def main():")
    expect(tab(".format")).to_have_count(0)
    tab.page.wait_for_function("window.did_handshake")

    tab.run(looping("no reset").text)
    expect(tab(".console-output")).to_contain_text("turn on “Multi-case”")
    switch.click()
    expect(tab(".console-output")).to_contain_text("#2")
    tab.page.wait_for_function("window.did_handshake")
    expect(tab.code).to_contain_text("seen = set()")
    tab.press("+ Input")
    expect(tab(".console-input .path")).to_contain_text("cases-1.txt")

    tab.page.keyboard.press("Control+Shift+Enter")
    expect(tab(".verdict-card")).to_contain_text("Multi-case")
    tab.press("Show: An input that it fails")
    tab.press("Show: When it fails")
    expect(tab.result).to_contain_text("Each case passes by itself")
    tab.press("Watch both runs", within=".panel.result")
    expect(tab(".panel.result .which-case")).to_have_text("Case 2 of 2.")
    tab.open("submissions")
    expect(tab(".submissions .chip")).to_have_text("Multi-case")
