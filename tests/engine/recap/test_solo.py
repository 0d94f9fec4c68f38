"""A solo tale's recap reads as a book, not as a log."""

from engine import Campaign
from engine.core.journal import Entry, Facts, Journal
from engine.recap.deeds import Deed
from engine.recap.outline import Direction, recap

HURT = "Boss is hurt."
REMARK = "It takes 2 cards."
CALL = Entry(kind="call", text="Charge.", facts=Facts(who=("Ada",), what="Charge"))
WON = Entry(kind="result", text="The fight is won by Ada")
SCRIPT = Entry(kind="narration", text="It is over.", speaker="Dealer", routine="script")


def blow(sum_, *remarks, befell=HURT):
    facts = Facts(who=("Ada",), what="succeeds", consequences=(befell,))
    return Entry(kind="result", text=facts.headline, details=(sum_, *remarks, befell), facts=facts)


def told(*entries, sort=Deed):
    campaign = Campaign.start("fistful", players=1, seed=1)
    campaign.journal = Journal([*entries, SCRIPT])
    return [each for each in recap(campaign).evenings[0].passages if isinstance(each, sort)]


def test_a_run_of_rounds_is_told_as_one_and_the_last_blow_keeps_its_cards():
    rounds = [blow(f"{n} against 2") for n in range(3, 7)]
    first, run, last, won = told(CALL, *rounds, blow("9 against 8", befell="Boss falls."), WON)
    assert (first.attempt, first.why) == ("Charge:", f"3 against 2. {HURT}")
    assert run.outcome == "It goes on for three more exchanges."
    assert run.why == "Boss is hurt, three times."
    assert last.why == "9 against 8. Boss falls."
    assert won.outcome == "The fight is won by Ada."


def test_a_rule_is_explained_once():
    first, second = told(CALL, blow("3 against 2", REMARK), CALL, blow("3 against 2", REMARK))
    assert (first.why, second.why) == (f"3 against 2. {REMARK} {HURT}", f"3 against 2. {HURT}")


def test_a_choice_that_misses_is_not_written_as_speech():
    miss = Entry(kind="result", text="Boss is unhurt", facts=Facts(who=("Boss",), what="is unhurt"))
    (deed,) = told(CALL, miss)
    assert (deed.attempt, deed.outcome) == ("Charge:", "Boss is unhurt.")


def test_a_routine_ruling_is_left_out():
    routine = Entry(kind="ruling", text="Ada is let off.", routine="amendment")
    flight = Entry(kind="ruling", text="Boss flees.")
    assert told(routine, flight, sort=Direction) == [Direction(["Boss flees."])]
