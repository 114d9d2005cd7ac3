"""A request for a voice changes nothing that the host bot does."""

import asyncio
from datetime import datetime, timedelta, timezone
from random import Random
from uuid import uuid4

import pytest

from bot.processes import Child
from bot.project import model_path
from stylizer.rasa.names import SLOTS
from tests.rasa.checks import BOOKED, assert_styled_once, custom
from tests.rasa.harness import call, copy_project

REQUESTS = ["talk like a bard", "switch to politician", "what voices do you have?", "talk like a pirate"]
REQUESTS += ['/set_persona{"persona": "athlete", "persona_intensity": "bold"}']
EPISODES = [
    ["/greet", "/affirm"],  # a story
    ["/greet", "/domain", "/affirm"],  # a rule's turn inside it
    ["/order", "/affirm"],  # a rule of two turns
    ["/start_form", "soup", "tea", "pie"],
    ["/start_form", "soup", "!reset", "/domain", "tea"],
    ["/start_custom_form", "Greensleeves"],
    ["/unruled"],  # a fallback
    ["/greet", "!vip", "/affirm"],  # a slot from outside turns the story
    ["!vip", "/unruled", "/greet", "/affirm"],
    [custom("handoff"), "is anyone there", "!resume", "/domain"],
    [custom("handoff"), "!resume", "/greet", "/affirm"],
    [custom("reset")],
    ["!vip", "!reset", "/greet", "/affirm"],
    [custom("nudge"), "!due"],
    [custom("nudge"), "/domain", "!due"],
    ["!remind", "!due"],
    ["/domain", "/back", "/affirm"],
    ["/restart"],
]


async def play(agent, steps):
    """What the bot did at each step that is not a request: its actions, and then its state."""
    from rasa.core.channels import CollectingOutputChannel
    from rasa.shared.core import events

    outside = {
        "!vip": lambda: events.SlotSet("vip", True),
        "!reset": events.AllSlotsReset,
        "!resume": events.ConversationResumed,
        "!remind": lambda: events.ReminderScheduled("due", datetime.now(timezone.utc) + timedelta(days=1)),
    }
    sender, processor, log = uuid4().hex, agent.processor, []
    for step in ["/session_start", *steps]:
        tracker = await processor.fetch_tracker_and_update_session(sender)
        latest = tracker.events[-1].timestamp
        if step in outside:
            tracker.update(outside[step]())
            await agent.tracker_store.save(tracker)
        elif step == "!due":
            for reminder in [e for e in tracker.events if isinstance(e, events.ReminderScheduled)][-1:]:
                await processor.handle_reminder(reminder, sender, CollectingOutputChannel())
        else:
            await agent.handle_text(step, sender_id=sender)
        if step not in REQUESTS:
            tracker = await processor.get_tracker(sender)
            new = [event for event in tracker.events if event.timestamp > latest]
            actions = [event.action_name for event in new if isinstance(event, events.ActionExecuted)]
            slots = {
                name: value for name, value in tracker.current_slot_values().items() if name not in SLOTS
            }
            log.append((step, actions, slots, tracker.is_paused(), tracker.active_loop_name))
    return log


def test_a_request_at_any_point_changes_no_later_action_slot_or_reminder(in_process):
    from rasa.core import jobs

    async def compare():
        rng, seen = Random(0), set()
        scripts = [
            *EPISODES,
            *([step for each in rng.sample(EPISODES, 3) for step in each] for _ in range(25)),
        ]
        for number, steps in enumerate(scripts):
            expected = await play(in_process.agent, steps)
            seen |= {action for _, actions, *_ in expected for action in actions}
            places = range(len(steps)) if number < len(EPISODES) else [rng.randrange(len(steps))]
            for place in places:
                varied = list(steps)
                for at in sorted([place, *rng.sample(range(len(steps)), len(steps) // 4)], reverse=True):
                    varied.insert(at, rng.choice(REQUESTS))
                assert await play(in_process.agent, varied) == expected, varied
        jobs.kill_scheduler()
        return seen

    assert asyncio.run(compare()) >= {"utter_booked", "utter_rich", "order_form", "action_default_fallback"}


@pytest.mark.parametrize(("message", "persona"), [("talk like a bard", "bard"), ("talk normally", "plain")])
def test_only_a_restart_erases_a_choice(embed, message, persona):
    chat = embed(persona="politician").chat()
    chat.say(message)
    chat.say(custom("reset"))
    assert chat.slots()["persona"] == persona
    assert chat.exchange("/domain")[0].persona == (None if persona == "plain" else persona)
    chat.say("/restart")
    assert chat.slots()["persona"] is None


def test_a_choice_outlasts_a_reset_from_outside(server):
    chat = server.chat()
    chat.say("talk like a bard")
    call(server.port, "POST", f"/conversations/{chat.sender}/tracker/events", {"event": "reset_slots"})
    assert_styled_once(*chat.exchange("/domain"), BOOKED, "bard")


@pytest.mark.parametrize(
    "answer", ["Switch to normal mode", "I'll take Hamlet", "switch to coach", "go all out"]
)
def test_a_forms_answer_is_the_bots(chat, answer):
    for message in ("/start_form", answer):
        chat.say(message)
    assert (chat.slots()["dish"], chat.slots()["persona"]) == (answer, None)


def test_a_form_is_not_asked_to_run_its_question_again(chat):
    chat.say("/start_custom_form")
    known = len(chat.events())
    assert chat.exchange("switch to bard")[1].plain == "Which song would you like to hear?"
    assert "action_ask_song" not in str(chat.events()[known:])
    assert (chat.slots()["song"], chat.slots()["persona"]) == (None, "bard")


def test_the_calls_of_rasa_interactive(server):
    chat = server.chat()

    def post(path, body=None):
        return call(server.port, "POST", f"/conversations/{chat.sender}/{path}", body)

    said = []
    for message in ("/greet", "talk like a bard", "/affirm"):
        post("messages", {"sender": "user", "text": message})
        action = None
        while action != "action_listen":
            action = max(post("predict")["scores"], key=lambda each: each["score"])["action"]
            post("execute", {"name": action})
        said.append([event for event in chat.events() if event["event"] == "bot"][-1])
    assert [event["metadata"]["stylizer"]["plain"] for event in said[1:]] == [
        "I have switched to my bard voice.",
        BOOKED,
    ]
    assert chat.slots()["persona"] == "bard"


def test_rasa_test_passes_a_story_with_a_request_and_validation_finds_nothing_of_ours(server):
    project = copy_project(server.project)
    (project / "test_stories.yml").write_text("""
stories:
  - story: a request in mid-story
    steps:
      - intent: greet
      - action: utter_greet
      - user: "[talk like a bard]{\\"entity\\": \\"persona\\", \\"value\\": \\"bard\\"}"
        intent: set_persona
      - action: utter_persona_chosen
      - intent: affirm
      - action: utter_booked
""")
    model, log = model_path(server.project), project / "log"
    arguments = (
        "test",
        "core",
        "-m",
        model,
        "-s",
        "test_stories.yml",
        "--fail-on-prediction-errors",
        "--no-plot",
    )
    Child("rasa", *arguments, folder=project, log=log).wait_until_done()
    assert "1 / 1" in log.read_text()
    Child("rasa", "data", "validate", folder=project, log=log).wait_until_done()
    warnings = [line for line in log.read_text().splitlines() if "UserWarning" in line]
    assert warnings and not [line for line in warnings if "persona" in line]
