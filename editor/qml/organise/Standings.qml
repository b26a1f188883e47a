pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cuelock.Editor

ColumnLayout {
    id: root

    required property TournamentController tournaments

    signal withdrawalWanted(string name, string account)

    // Not a layout: Qt 6.4 can crash when a hidden one loses a Repeater's items.
    component Cells: Row {
        id: cells

        required property var words
        property bool heading: false
        property bool strong: false

        Repeater {
            model: cells.words

            PlainLabel {
                required property string modelData

                width: 56
                horizontalAlignment: Text.AlignRight
                text: modelData
                color: cells.heading ? Theme.faint : Theme.text
                font.pixelSize: cells.heading ? 11 : 13
                font.bold: cells.strong
            }
        }
    }

    spacing: 4

    RowLayout {
        Layout.rightMargin: root.tournaments.editable ? 120 : 14
        spacing: 0

        Cells { words: ["Place"]; heading: true }
        PlainLabel { Layout.fillWidth: true; Layout.leftMargin: 16; text: "Player"; color: Theme.faint; font.pixelSize: 11 }
        Cells {
            words: ["Seed", "Rating", "Won", "Lost", "Score", ...(root.tournaments.shown.league ? ["Tie-break"] : [])]
            heading: true
        }
    }
    RowList {
        id: list
        Layout.fillWidth: true
        Layout.fillHeight: true
        model: root.tournaments.shown.standings

        delegate: Rectangle {
            id: row

            required property int index
            required property standingRow entry

            width: list.width
            height: 30
            color: index % 2 === 0 ? Theme.panel : "transparent"

            RowLayout {
                anchors.fill: parent
                anchors.rightMargin: root.tournaments.editable ? 120 : 14
                spacing: 0

                Cells { words: [String(row.entry.place)]; strong: true }
                PlayerName {
                    Layout.leftMargin: 16
                    name: row.entry.name
                    account: row.entry.account
                    bot: row.entry.bot
                    remark: row.entry.withdrawn ? "withdrawn" : ""
                }
                Cells { words: row.entry.figures }
            }
            FlatButton {
                objectName: `withdraw ${row.entry.name}`
                anchors { right: parent.right; rightMargin: 10; verticalCenter: parent.verticalCenter }
                visible: root.tournaments.editable && !row.entry.withdrawn
                text: "Withdraw…"
                onClicked: root.withdrawalWanted(row.entry.name, row.entry.account)
            }
        }
    }
}
