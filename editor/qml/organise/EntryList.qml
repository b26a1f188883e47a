pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Cuelock.Editor

// Who has entered, who has checked in, and who is waiting for a place.
ColumnLayout {
    id: root

    required property TournamentController tournaments
    required property TournamentDialogs dialogs
    readonly property tournamentOutline outline: dialogs.outline
    readonly property bool idle: !tournaments.arranger.sending
    readonly property bool open: dialogs.arranging && !outline.over

    spacing: 0

    Connections {
        target: root.tournaments.arranger

        function onArranged() { player.clear(); }
    }

    RowLayout {
        Layout.margins: 12
        Layout.topMargin: 4
        Layout.bottomMargin: 6
        visible: root.open

        TextField {
            id: player
            objectName: "entrant"
            Layout.fillWidth: true
            placeholderText: "A player's name, account or key"
            onAccepted: if (add.enabled) add.clicked()
        }
        PushButton {
            id: add
            text: root.outline.drawn ? "Late entry…" : "Enter"
            enabled: player.text.trim() !== "" && root.idle
            onClicked: root.tournaments.entryImport.enterTyped(player.text)
        }
    }
    RowLayout {
        Layout.leftMargin: 12
        visible: root.open

        PushButton { text: "Import a list…"; enabled: root.idle; onClicked: root.tournaments.entryImport.chooseFile() }
        PushButton { text: "Sign-up link…"; visible: root.outline.entering; enabled: root.idle; onClicked: root.dialogs.actions.fetchLink() }
        PushButton { text: "Seeding…"; enabled: root.idle; onClicked: root.tournaments.seeding.begin() }
        PushButton {
            text: "Check in all"
            visible: root.outline.entering && !root.outline.league
            enabled: root.outline.awaitsCheckIns && root.idle
            onClicked: root.dialogs.actions.checkInAll()
        }
    }
    Paragraph { Layout.margins: 12; text: root.outline.entries; color: Theme.faint }
    RowList {
        id: list
        Layout.fillWidth: true
        Layout.fillHeight: true
        model: root.tournaments.shown.entrants

        delegate: Rectangle {
            id: row

            required property int index
            required property entrantRow entry

            width: list.width
            height: 34
            color: entry.heading === "" ? Theme.panel : "transparent"

            Rectangle { width: row.width; height: 1; color: Theme.window }
            Heading { x: 12; y: 14; text: row.entry.heading }
            RowLayout {
                anchors { fill: parent; leftMargin: 6; rightMargin: 12 }
                visible: row.entry.heading === ""
                spacing: 10

                PlainLabel { Layout.preferredWidth: 26; horizontalAlignment: Text.AlignRight; text: row.entry.seed; color: Theme.faint }
                PlayerName {
                    Layout.fillWidth: true
                    name: row.entry.name
                    account: row.entry.account
                    bot: row.entry.bot
                    remark: row.entry.note
                }
                PlainLabel { Layout.maximumWidth: row.width / 3; text: row.entry.details; font.pixelSize: 12 }
                PlainLabel { text: row.entry.rating; color: Theme.faint }
                Item {
                    implicitWidth: 96
                    implicitHeight: 26
                    visible: root.outline.entering && !root.outline.league

                    PlainLabel {
                        anchors.centerIn: parent
                        visible: !checkIn.visible
                        text: row.entry.checkedIn ? "✓ Checked in" : row.entry.waiting ? "Waiting" : "Entered"
                        color: row.entry.checkedIn ? Theme.good : Theme.faint
                    }
                    PushButton {
                        id: checkIn
                        objectName: `check in ${row.entry.name}`
                        anchors.fill: parent
                        visible: !row.entry.checkedIn && root.open
                        enabled: root.idle
                        text: "Check in"
                        onClicked: root.dialogs.actions.checkIn(row.entry.account)
                    }
                }
                FlatButton {
                    objectName: `entry of ${row.entry.name}`
                    visible: root.dialogs.arranging
                    enabled: root.idle
                    text: "⋯"
                    Accessible.name: "Change this entry"
                    onClicked: root.dialogs.offerEntrant(row.entry, row)
                }
            }
        }
    }
}
