pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cuelock.Editor

// Every fixture, round by round, with a league's windows and times.
RowList {
    id: root

    required property TournamentDialogs dialogs

    component Name: PlainLabel {
        required property fixturePlayer player

        Layout.fillWidth: true
        Layout.preferredWidth: 140
        text: player.name || "–"
        color: player.lost || !player.account ? Theme.faint : Theme.text
        font.bold: player.won
    }

    objectName: "schedule"

    delegate: Item {
        id: row

        required property int index
        required property scheduleRow entry
        readonly property fixtureSummary fixture: entry.fixture

        width: root.width
        height: 38

        RowLayout {
            anchors { fill: parent; leftMargin: 12; rightMargin: 12; topMargin: 8 }
            visible: row.entry.heading !== ""
            spacing: 10

            PlainLabel { text: row.entry.heading; font.bold: true }
            Badge { text: row.entry.held ? "held" : ""; tone: Tone.Caution }
            PlainLabel { Layout.fillWidth: true; text: row.entry.heading === "" ? "" : row.entry.remark; color: Theme.faint; font.pixelSize: 12 }
            FlatButton {
                objectName: `hold ${row.entry.heading}`
                visible: root.dialogs.arranging && row.entry.holdable
                enabled: !root.dialogs.arranger.sending
                text: row.entry.held ? "Release" : "Hold"
                onClicked: root.dialogs.actions.hold(row.entry.section, row.entry.round, !row.entry.held)
            }
        }
        ListRow {
            anchors.fill: parent
            anchors.topMargin: 1
            visible: row.entry.heading === ""
            color: Theme.panel
            onClicked: root.dialogs.openFixture(row.fixture, row)

            RowLayout {
                anchors { fill: parent; leftMargin: 12; rightMargin: 12 }
                spacing: 8

                Name { player: row.fixture.first; horizontalAlignment: Text.AlignRight }
                PlainLabel {
                    Layout.preferredWidth: 44
                    horizontalAlignment: Text.AlignHCenter
                    text: row.fixture.first.score === "" ? "v" : `${row.fixture.first.score}–${row.fixture.second.score}`
                    color: row.fixture.first.score === "" ? Theme.faint : Theme.text
                }
                Name { player: row.fixture.second }
                Column {
                    id: state
                    Layout.fillWidth: true
                    Layout.preferredWidth: 270

                    PlainLabel {
                        width: state.width
                        text: row.fixture.time === "" ? row.fixture.words : `${row.fixture.words}: ${row.fixture.time}`
                        color: Theme.tone(row.fixture.tone)
                        font.pixelSize: 12
                    }
                    PlainLabel {
                        width: state.width
                        visible: text !== ""
                        text: row.entry.remark
                        color: Theme.faint
                        font.pixelSize: 11
                    }
                }
                PlainLabel {
                    Layout.preferredWidth: 40
                    horizontalAlignment: Text.AlignRight
                    text: row.fixture.match > 0 ? `#${row.fixture.match}` : ""
                    color: Theme.accent
                    font.pixelSize: 11
                }
                FlatButton {
                    objectName: `${row.fixture.first.name} v ${row.fixture.second.name}`
                    visible: root.dialogs.arranging
                    enabled: row.fixture.paired
                    text: "⋯"
                    Accessible.name: "Arrange this match"
                    onClicked: root.dialogs.offerFixture(row.fixture, row)
                }
            }
        }
    }
}
