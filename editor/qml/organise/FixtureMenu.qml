import QtQuick
import Cuelock.Editor

// What an organiser can do to one fixture.
Submenu {
    id: root

    required property TournamentActions actions
    required property tournamentOutline outline
    property fixtureSummary fixture
    readonly property string pair: `${fixture.first.name} and ${fixture.second.name}`

    signal matchWanted
    signal resultWanted
    signal asked(var question)

    width: 260

    ActionEntry { text: "Open the match"; offered: root.fixture.match > 0; onTriggered: root.matchWanted() }
    ActionEntry { text: root.fixture.settled ? "Correct the result…" : "Enter the result…"; onTriggered: root.resultWanted() }
    ActionEntry { label: `Walkover to ${root.fixture.first.name}…`; onTriggered: root.actions.giveWalkover(root.fixture, 0) }
    ActionEntry { label: `Walkover to ${root.fixture.second.name}…`; onTriggered: root.actions.giveWalkover(root.fixture, 1) }
    ActionEntry { text: "Play it again…"; offered: root.fixture.begun; onTriggered: root.actions.playAgain(root.fixture) }
    ActionEntry {
        text: "Set its time…"
        offered: root.outline.league && !root.fixture.begun && !root.fixture.settled
        onTriggered: root.asked({
            title: `Set the time for ${root.pair}`,
            verb: "Set the time",
            explanation: "Write it in your own time zone. It may be outside the round's window, and it replaces any time that they have agreed.",
            hint: "YYYY-MM-DD HH:MM, or nothing for now",
            optional: true,
            send: time => root.actions.schedule(root.fixture, time)
        })
    }
    ActionEntry {
        text: "Message to this table…"
        onTriggered: root.asked({
            title: `A message to ${root.pair}`,
            verb: "Send the message",
            explanation: "Only they see it, and only if they are online. The audit trail says that you sent one, but not its words.",
            send: words => root.actions.message(root.fixture, words)
        })
    }
}
