pragma ComponentBehavior: Bound
import QtQuick
import Cuelock.Client

Card {
    id: root

    required property Panels panels
    readonly property ScoreboardModel board: panels.board

    width: 760
    height: column.height + 40

    Column {
        id: column
        x: 24
        y: 20
        width: root.width - 48
        spacing: 6

        Item {
            width: column.width
            height: 36

            PlainLabel { width: column.width - (root.board.clock < 0 ? 0 : 90); height: 36; elide: Text.ElideRight; font.pixelSize: 22; color: Theme.faint; text: root.board.title }

            Clock { anchors.right: parent.right; height: 36; seconds: root.board.clock }
        }

        Repeater {
            model: root.board.lineCount

            ScoreLine {
                required property int index

                width: column.width
                line: root.board.line(index)
            }
        }

        PlainLabel { width: column.width; visible: text !== ""; elide: Text.ElideRight; font.pixelSize: 22; color: Theme.faint; text: root.board.status }

        PlainLabel {
            width: column.width
            topPadding: 4
            wrapMode: Text.Wrap
            font.pixelSize: 28
            font.bold: true
            color: Theme.gold
            text: root.board.prompt
        }

        PlainLabel { width: column.width; visible: text !== ""; wrapMode: Text.Wrap; font.pixelSize: 24; font.bold: true; color: Theme.foul; text: root.board.warning }

        PlainLabel {
            width: column.width
            visible: text !== ""
            wrapMode: Text.Wrap
            maximumLineCount: 6
            elide: Text.ElideRight
            font.pixelSize: 24
            color: root.board.foul ? Theme.foul : Theme.text
            text: root.board.ruling
        }

        PlainLabel {
            width: column.width
            visible: text !== "" && !root.panels.open
            wrapMode: Text.Wrap
            maximumLineCount: 4
            elide: Text.ElideRight
            font.pixelSize: 24
            color: Theme.notice
            text: root.board.notice
        }

        Rectangle {
            width: column.width
            height: message.height
            visible: message.text !== ""
            radius: 12
            color: Theme.notice

            PlainLabel {
                id: message
                width: column.width
                padding: 12
                wrapMode: Text.Wrap
                maximumLineCount: 3
                elide: Text.ElideRight
                font.pixelSize: 24
                color: Theme.ink
                text: root.board.message
            }
        }
    }
}
