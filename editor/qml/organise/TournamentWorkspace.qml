import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Cuelock.Editor

// The panes for setting up, running and following tournaments.
Splitter {
    id: root

    required property Editor editor
    required property Commands commands
    readonly property TournamentController tournaments: editor.tournaments

    Rectangle {
        SplitView.preferredWidth: 250
        SplitView.minimumWidth: 200
        visible: root.commands.listing
        color: Theme.panel

        ColumnLayout {
            anchors.fill: parent
            spacing: 0

            PushButton {
                Layout.fillWidth: true
                Layout.margins: 10
                text: root.tournaments.connected ? "New tournament…" : "Connect to make changes…"
                onClicked: root.tournaments.connected ? root.tournaments.plan.beginNew() : root.commands.join.trigger()
            }
            TournamentList { Layout.fillWidth: true; Layout.fillHeight: true; tournaments: root.tournaments }
        }
    }

    Item {
        SplitView.fillWidth: true

        ColumnLayout {
            anchors.centerIn: parent
            visible: root.tournaments.shown.outline.number === 0

            PlainLabel {
                text: !root.commands.listing ? "Tournaments are kept by a server. Connect to one, or open its database."
                    : root.tournaments.loaded ? "There are no tournaments here yet." : "Looking for tournaments…"
                color: Theme.faint
            }
            PushButton {
                Layout.alignment: Qt.AlignHCenter
                visible: !root.commands.listing
                text: root.commands.join.name
                onClicked: root.commands.join.trigger()
            }
        }
        TournamentPane {
            anchors.fill: parent
            visible: root.tournaments.shown.outline.number !== 0
            tournaments: root.tournaments
            dialogs: dialogs
        }
        TournamentDialogs {
            id: dialogs
            parent: root.parent
            anchors.fill: parent
            editor: root.editor
        }
    }
}
