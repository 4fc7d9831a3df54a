"""Compiles the effects on common knowledge, the policy and the task board."""

from collections.abc import Mapping

from pydantic import ValidationError

from rashomon.rules.commons import board
from rashomon.rules.commons.conferring import Meeting
from rashomon.rules.commons.notices import Notices
from rashomon.rules.inner.believing import policy_of
from rashomon.rules.inner.effects import InnerEffect, Written, on_each, whom_in
from rashomon.rules.language.expressions import Context
from rashomon.rules.language.scope import Scope
from rashomon.rules.play.stage import Stage
from rashomon.rules.problems import fault
from rashomon.rules.rulebook import Effect
from rashomon.rules.schema import Scenario


def _confer(written: Written, context: Context, scenario: Scenario) -> Effect:
    members, notices = whom_in(written, context, "confer"), Notices(scenario)
    return lambda stage, scope: Meeting(stage, notices, members(stage, scope)).confer()


def _propose(written: Written, context: Context, scenario: Scenario) -> Effect:
    claims, mended = context.compile(written["propose"]), context.compile(written.get("instead_of"))
    authors, notices = whom_in(written, context), Notices(scenario)
    members = whom_in({"among": "living", **written}, context, "among")

    def propose(stage: Stage, scope: Scope) -> None:
        meeting, old = Meeting(stage, notices, members(stage, scope)), stage.notions(mended(scope), mended.source)
        for author in authors(stage, scope)[:1] if meeting.members else ():
            for claim in stage.notions(claims(scope), claims.source):
                if old:
                    meeting.narrow(old[0], claim, author)
                else:
                    meeting.propose(claim, author, afresh=bool(written.get("afresh")))

    return propose


def _amend(written: Written, context: Context, scenario: Scenario) -> Effect:
    changes = written["amend"]
    if not isinstance(changes, dict):
        raise fault(written, "'amend' takes keys of a policy, as in 'amend: {adopt: {sources: 3}}'.")
    try:
        scenario.policy.amended(changes)
    except ValidationError as failure:
        error = failure.errors()[0]
        raise fault(
            written, f"A policy cannot have this '{'.'.join(map(str, error['loc']))}'. {error['msg']}."
        ) from None

    def amend(stage: Stage, _: Scope) -> None:
        stage.emit("amended", (), data={"policy": policy_of(stage).amended(changes).model_dump(mode="json")})

    return amend


def _post_tasks(written: Written, context: Context, scenario: Scenario) -> Effect:
    members = whom_in(written, context, "post_tasks")
    return lambda stage, scope: board.post_tasks(stage, members(stage, scope))


COMMON_EFFECTS: Mapping[str, InnerEffect] = {
    "confer": InnerEffect("", _confer),
    "propose": InnerEffect("who among afresh instead_of", _propose),
    "amend": InnerEffect("", _amend),
    "post_tasks": InnerEffect("", _post_tasks),
    "claim_task": on_each("claim_task", "tasks", board.claim_task),
    "finish_task": on_each("finish_task", "tasks", board.finish_task),
}
