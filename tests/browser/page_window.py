"""A pupil at the homework page, who knows the answers."""

from playwright.sync_api import expect

from geoquiz.questions.kinds import Locate


def open_question(screen, questions):
    """Returns the one that is on the screen, once it can be answered."""
    screen.locator(".gq-ways").wait_for()
    text = screen.locator(".gq-asked h2").inner_text()
    return next(question for question in questions if question.prompt == text)


def choose(screen, text):
    screen.locator("button.gq-option", has_text=text).filter(visible=True).first.click()


def answer(screen, question, is_right=True):
    """`screen` is a page or a frame."""
    button = lambda name: screen.get_by_role("button", name=name, exact=True)  # noqa: E731
    before = screen.locator(".gq-paper").first.element_handle()
    if isinstance(question, Locate):
        screen.get_by_text("Enter the coordinates").click()
        for name, value in zip(("lat", "lon"), question.target, strict=True):
            screen.locator(f"input[name={name}]").fill(str(value if is_right else -value))
        screen.locator(".gq-coordinates button").click()
    elif question.mode == "typed":
        screen.locator(".gq-typing input").fill(question.answers[0] if is_right else "no")
        button("Answer").click()
    else:
        wrong = [text for text in question.options if text not in question.answers][:1]
        texts = question.answers[:: 1 if is_right else -1] if question.mode == "parts" else None
        for text in texts or (question.shown_answers if is_right else wrong):
            choose(screen, text)
        if question.mode != "options":
            button("Answer").click()
    before.wait_for_element_state("hidden")


def begin(pupil, name="Zoé Martin"):
    pupil.locator("input[name=name]").fill(name)
    pupil.locator("button[type=submit]").click()
    expect(pupil.locator(".gq-step")).to_be_visible()


def sit_test(screen, questions, right):
    """Answers every open question, the first `right` of them rightly."""
    while not screen.locator(".gq-overview").count():
        answer(screen, open_question(screen, questions), (right := right - 1) >= 0)
    screen.get_by_role("button", name="Finish the test").click()
