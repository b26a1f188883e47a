import QtQuick
import Cuelock.Editor

// What an organiser can do to one player's entry.
Submenu {
    id: root

    required property TournamentActions actions
    required property tournamentOutline outline
    property entrantRow entrant

    signal detailsWanted
    signal asked(var question)

    width: 250

    ActionEntry {
        text: root.entrant.withdrawn ? "Bring back…" : "Give a late entry…"
        offered: root.entrant.withdrawn || (root.entrant.waiting && root.outline.drawn && !root.outline.over)
        onTriggered: root.actions.enter(root.entrant.account, root.entrant.name)
    }
    ActionEntry {
        text: root.outline.teams ? "Team and handicap…" : root.outline.groups.length === 0 ? "Handicap…"
            : root.outline.league ? "Division and handicap…" : "Group and handicap…"
        offered: !root.outline.over
        onTriggered: root.detailsWanted()
    }
    ActionEntry {
        text: root.entrant.waiting ? "Put in another's place…" : "Substitute…"
        offered: !root.outline.over
        onTriggered: root.asked({
            title: root.entrant.waiting ? `Whose place does ${root.entrant.name} take?` : `Who takes the place of ${root.entrant.name}?`,
            verb: "Preview…",
            hint: "A player's name, account or key",
            send: other => root.entrant.waiting ? root.actions.substitute(other, root.entrant.account)
                                                : root.actions.substitute(root.entrant.account, other)
        })
    }
    ActionEntry {
        text: root.outline.drawn ? "Withdraw…" : "Withdraw"
        offered: !root.entrant.withdrawn
        onTriggered: root.actions.withdraw(root.entrant)
    }
}
