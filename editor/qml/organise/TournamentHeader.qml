import QtQuick
import QtQuick.Layouts
import Cuelock.Editor

// A tournament's name and state, and what can be done to the whole of it.
Rectangle {
    id: root

    required property TournamentController tournaments
    required property TournamentDialogs dialogs
    readonly property tournamentOutline outline: dialogs.outline
    readonly property TournamentActions actions: tournaments.actions
    readonly property string sequel: outline.league ? "season" : "edition"

    implicitHeight: 54
    color: Theme.panel

    RowLayout {
        anchors { fill: parent; leftMargin: 12; rightMargin: 12 }

        ColumnLayout {
            spacing: 1

            PlainLabel { Layout.fillWidth: true; text: root.outline.name; font.pixelSize: 16; font.bold: true }
            PlainLabel { Layout.fillWidth: true; text: root.outline.subtitle; color: Theme.faint; font.pixelSize: 12 }
        }
        Badge { text: root.outline.disputed > 0 ? `${root.outline.disputed} disputed` : ""; tone: Tone.Bad }
        Badge { text: root.outline.stalled > 0 ? `${root.outline.stalled} stalled` : ""; tone: Tone.Caution }
        Badge { Layout.rightMargin: 8; text: root.outline.status; tone: root.outline.tone }
        PushButton {
            visible: root.dialogs.arranging && root.outline.entering
            text: "Start…"
            enabled: root.outline.startable && !root.tournaments.arranger.sending
            onClicked: root.actions.start()
        }
        PushButton {
            id: organise
            visible: root.tournaments.arranger.editable
            text: "Organise ▾"
            onClicked: organising.popup(organise, organise.width - organising.width, organise.height)
        }
        PushButton { id: save; text: "Save ▾"; onClicked: saving.popup(save, save.width - saving.width, save.height) }
    }

    Submenu {
        id: organising
        width: 230

        ActionEntry { text: "Edit the plan…"; offered: !root.outline.cancelled; onTriggered: root.tournaments.plan.beginEdit() }
        ActionEntry {
            text: "Announce…"
            onTriggered: root.dialogs.ask({
                title: "An announcement",
                verb: "Announce it",
                explanation: "Players who are online see it at once. It stays on the tournament's page, where anyone can read it.",
                send: words => root.actions.announce(words)
            })
        }
        ActionEntry { text: "Hold all play"; offered: !root.outline.over; onTriggered: root.actions.hold(0, 0, true) }
        ActionEntry { text: "Co-organisers…"; offered: root.tournaments.arranger.creator; onTriggered: root.dialogs.showOrganisers() }
        ActionEntry {
            text: `Open the next ${root.sequel}…`
            onTriggered: root.dialogs.ask({
                title: `Open the next ${root.sequel}?`,
                verb: "Open it",
                explanation: "It has the same plan and organisers. "
                    + (root.outline.league ? "The players stay, in the divisions that they have earned. " : "")
                    + "When does it start, in your own time zone?",
                hint: "YYYY-MM-DD HH:MM, or nothing to start it yourself",
                optional: true,
                send: starts => root.actions.openNext(starts)
            })
        }
        ActionEntry { text: "Call it off…"; offered: !root.outline.over; onTriggered: root.actions.cancel() }
    }
    Submenu {
        id: saving
        width: 230

        ActionEntry { text: "Print the draw…"; onTriggered: root.tournaments.files.saveDraw(root.outline.number) }
        ActionEntry { text: "Calendar file…"; onTriggered: root.tournaments.files.saveCalendar(root.outline.number) }
        ActionEntry { text: "Export everything…"; onTriggered: root.tournaments.files.exportAll(root.outline.number) }
    }
}
