"""The voices that the widget offers: the owner's, or only plain on a bot without the `nlg:` block."""

from rasa.core.agent import Agent

from stylizer.conversation.conversation import Conversation
from stylizer.conversation.profile import Profile
from stylizer.conversation.settings import Settings
from stylizer.rasa.nlg import StylizerNLG
from stylizer.rasa.web.markup import render
from stylizer.rasa.web.transcript import Json

_NO_VOICES = Profile(Settings(allowed=()))


def profile_of(agent: Agent) -> Profile:
    return agent.nlg.profile if isinstance(agent.nlg, StylizerNLG) else _NO_VOICES


def choices(profile: Profile) -> list[str]:
    *personas, plain = profile.menu()
    return [profile.settings.persona] if profile.settings.fixed else [plain, *personas]


def compare(profile: Profile, text: str, intensity: str, seed: int) -> list[Json]:
    seeded, compared = profile.with_settings(seed=seed, fixed=False), []
    for persona in profile.menu()[:-1]:
        styled = Conversation(seeded, {"persona": persona, "intensity": intensity}).say(text)
        compared.append(
            {
                "persona": persona,
                "body": render(styled.text, styled.added, [edit.old for edit in styled.edits]),
                "reason": styled.reason,
            }
        )
    return compared
