pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cuelock.Editor

Rectangle {
    id: root

    required property MatchView match

    color: Theme.panel
    onHeightChanged: reveal.restart()

    // Waits until the rows are in the list.
    Timer {
        id: reveal
        interval: 0
        onTriggered: list.positionViewAtIndex(root.match.current, ListView.Contain)
    }

    Connections {
        target: root.match

        function onCurrentChanged() { reveal.restart(); }
    }

    RowList {
        id: list
        anchors.fill: parent
        model: root.match.actions

        delegate: ListRow {
            id: row

            required property int index
            required property actionRow entry

            width: list.width
            height: 26
            chosen: index === root.match.current
            onClicked: {
                list.forceActiveFocus();
                root.match.current = index;
            }

            RowLayout {
                anchors.fill: parent
                anchors.rightMargin: 14
                spacing: 10

                PlainLabel {
                    Layout.preferredWidth: 36
                    horizontalAlignment: Text.AlignRight
                    text: row.index
                    color: Theme.faint
                }
                PlainLabel {
                    Layout.fillWidth: true
                    text: row.entry.description
                    color: row.entry.shot ? Theme.text : Theme.faint
                }
                Badge { text: row.entry.marks; tone: Tone.Caution }
                PlainLabel {
                    visible: list.width > 480
                    text: row.entry.outcome
                    color: Theme.tone(row.entry.tone)
                    font.pixelSize: 12
                }
                PlainLabel {
                    text: row.entry.check
                    color: Theme.tone(row.entry.checkTone)
                    font.pixelSize: 12
                }
            }
        }
    }
}
