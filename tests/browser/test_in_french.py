"""The longer words of French, on the screens that the other tests see in English."""

from contextlib import closing

from benchmarks.launch import Server
from geoquiz.gradebook.sample import simulated_class
from geoquiz.locale import catalogue
from geoquiz.records.database import Database

t = catalogue("fr").t


def test_the_room_study_and_a_class_fit_and_are_accessible(tmp_path, window):
    with closing(Database(tmp_path / "geoquiz.sqlite")) as database:
        simulated_class(database, pupils=30, lessons=6)
    with Server.dashboard(tmp_path, "--class-host=127.0.0.1", "--class-port=0") as server:
        screen = window(server.address, locale="fr-FR")

        def go(name, mark, *labels):
            for label in labels:
                screen.press(t(label))
            screen.locator(mark).first.wait_for()
            screen.check(f"fr-{name}")

        go("home", ".gq-box")
        go("lobby", ".gq-qr", "Play with phones")
        go("room-quiz", ".gq-setup", "Quiz")
        go("room-teams", ".gq-team", "Back to the room", "Flags of the World", "Make the teams")
        go("room-flags", ".gq-ring", "Start the game")
        go("leaving", "dialog .gq-danger", "Back to the room")
        screen.locator("dialog .gq-danger").click()
        go("explore", ".gq-search", "Home", "Explore the world")
        go("learners", ".gq-narrow", "Home", "Study")
        screen.keyboard.type("Zoé\n")
        go("study", ".gq-shaded")
        go("taught", ".gq-taught", "Start", "I don’t know")
        go("classes", ".gq-saved", "Stop for now", "Home", "Classes and marks")
        screen.locator(".gq-saved .gq-primary").click()
        go("class-map", ".gq-review")
        for tab, mark in (("Marks", ".gq-ledger"), ("Class list", ".gq-members-of-class")):
            screen.get_by_role("radio", name=t(tab), exact=True).check()
            go(mark[4:], mark)
        screen.get_by_role("radio", name=t("Homework"), exact=True).check()
        go("homework", ".gq-two-papers select", "Set homework", "Set it")
