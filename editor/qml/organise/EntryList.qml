pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Cuelock.Editor

// Who has entered, and who has checked in.
ColumnLayout {
    id: root

    required property TournamentController tournaments
    readonly property TournamentView shown: tournaments.shown

    spacing: 0

    Connections {
        target: root.tournaments

        function onArranged() { player.clear(); }
    }

    RowLayout {
        Layout.margins: 12
        Layout.bottomMargin: 0
        visible: root.tournaments.editable

        TextField {
            id: player
            objectName: "entrant"
            Layout.fillWidth: true
            placeholderText: "A player's name, account or key"
            onAccepted: if (add.enabled) root.tournaments.enter(text)
        }
        PushButton {
            id: add
            text: "Enter"
            enabled: player.text.trim() !== "" && !root.tournaments.sending
            onClicked: root.tournaments.enter(player.text)
        }
        PushButton { text: "Import a list…"; enabled: !root.tournaments.sending; onClicked: root.tournaments.importList() }
        PushButton {
            text: "Check in all"
            enabled: root.shown.checkedIn < root.shown.entrants.count && !root.tournaments.sending
            onClicked: root.tournaments.checkInAll()
        }
    }
    Paragraph {
        Layout.margins: 12
        text: root.shown.entrants.count === 0 ? "Nobody has entered yet."
            : `${root.shown.entrants.count} entered, ${root.shown.checkedIn} checked in. Only those who check in are drawn.`
        color: Theme.faint
    }
    RowList {
        id: list
        Layout.fillWidth: true
        Layout.fillHeight: true
        model: root.shown.entrants

        delegate: Rectangle {
            id: row

            required property int index
            required property entrantRow entry

            width: list.width
            height: 34
            color: index % 2 === 0 ? Theme.panel : "transparent"

            RowLayout {
                anchors.fill: parent
                anchors.leftMargin: 12
                anchors.rightMargin: 14
                spacing: 10

                PlayerName { name: row.entry.name; account: row.entry.account; bot: row.entry.bot }
                PlainLabel { text: row.entry.rating; color: Theme.faint }
                Item {
                    implicitWidth: 96
                    implicitHeight: 26

                    PlainLabel {
                        anchors.centerIn: parent
                        visible: !checkIn.visible
                        text: row.entry.checkedIn ? "✓ Checked in" : "Entered"
                        color: row.entry.checkedIn ? Theme.good : Theme.faint
                    }
                    PushButton {
                        id: checkIn
                        objectName: `check in ${row.entry.name}`
                        anchors.fill: parent
                        visible: !row.entry.checkedIn && root.tournaments.editable
                        enabled: !root.tournaments.sending
                        text: "Check in"
                        onClicked: root.tournaments.checkIn(row.entry.account)
                    }
                }
                FlatButton {
                    objectName: `remove ${row.entry.name}`
                    visible: root.tournaments.editable
                    enabled: !root.tournaments.sending
                    text: "Withdraw"
                    onClicked: root.tournaments.withdraw(row.entry.account)
                }
            }
        }
    }
}
