pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Cuelock.Editor

Rectangle {
    id: root

    required property Editor editor
    readonly property MatchList matches: editor.matches

    function focusSearch() {
        player.forceActiveFocus();
        player.selectAll();
    }

    function openRow(row: int) {
        list.forceActiveFocus();
        editor.openMatch(matches.idAt(row));
    }

    color: Theme.panel

    Connections {
        target: root.matches

        function onReplaced() { list.positionViewAtBeginning(); }
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: 0

        GridLayout {
            Layout.margins: 10
            columns: 2
            rowSpacing: 6
            columnSpacing: 6

            TextField {
                id: player
                objectName: "player"
                Layout.columnSpan: 2
                Layout.fillWidth: true
                placeholderText: "Player's name or account"
                text: root.matches.player
                onTextEdited: root.matches.player = text
                onAccepted: root.openRow(0)
            }
            ComboBox {
                objectName: "game"
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                model: root.matches.games
                currentIndex: root.matches.game
                onActivated: index => root.matches.game = index
            }
            ComboBox {
                objectName: "state of dispute"
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                model: root.matches.disputes
                currentIndex: root.matches.dispute
                onActivated: index => root.matches.dispute = index
            }
            TextField {
                objectName: "since"
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                placeholderText: activeFocus ? "YYYY-MM-DD" : "From day"
                text: root.matches.since
                onTextEdited: root.matches.since = text
            }
            TextField {
                objectName: "until"
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                placeholderText: activeFocus ? "YYYY-MM-DD" : "To day"
                text: root.matches.until
                onTextEdited: root.matches.until = text
            }
            Paragraph {
                Layout.columnSpan: 2
                text: root.matches.status
                color: root.matches.faulty ? Theme.bad : Theme.faint
                font.pixelSize: 11
            }
        }

        RowList {
            id: list
            objectName: "matches"
            Layout.fillWidth: true
            Layout.fillHeight: true
            model: root.matches.rows
            onContentYChanged: if (contentY + 3 * height > contentHeight + originY) root.matches.loadMore()

            delegate: ListRow {
                id: row

                required property int index
                required property matchRow entry

                width: list.width
                height: 48
                chosen: root.editor.guest === "" && entry.matchId === root.editor.match.matchId
                onClicked: root.openRow(index)

                ColumnLayout {
                    anchors.fill: parent
                    anchors.margins: 6
                    anchors.leftMargin: 10
                    anchors.rightMargin: 12
                    spacing: 0

                    RowLayout {
                        PlainLabel {
                            Layout.fillWidth: true
                            text: row.entry.players
                        }
                        Badge {
                            text: row.entry.dispute
                            tone: row.entry.disputeTone
                        }
                        PlainLabel {
                            text: row.entry.result
                            color: Theme.tone(row.entry.resultTone)
                        }
                    }
                    PlainLabel {
                        Layout.fillWidth: true
                        text: row.entry.facts
                        color: Theme.faint
                        font.pixelSize: 11
                    }
                }
            }
        }

        // Scrolling brings the next page too, but does not ask again if that failed.
        FlatButton {
            Layout.fillWidth: true
            visible: root.matches.more
            text: "List older matches"
            onClicked: root.matches.loadMore()
        }
    }
}
