pragma ComponentBehavior: Bound
import QtQuick
import Cuelock.Client

Card {
    id: root
    objectName: "menu card"

    required property Panels panels
    readonly property PageModel page: panels.page
    readonly property ScoreboardModel board: panels.board

    function layOut() {
        rows.forceLayout();
        column.forceLayout();
    }

    width: 760
    height: column.height + 2 * Theme.margin

    // Nothing behind the card is clicked through it.
    MouseArea { anchors.fill: parent; acceptedButtons: Qt.AllButtons }

    Column {
        id: column
        x: Theme.margin
        y: Theme.margin
        width: root.width - 2 * Theme.margin
        spacing: 8

        Item {
            width: column.width
            height: 66

            PanelButton {
                id: back
                objectName: "back"
                width: visible ? 66 : 0
                height: 56
                visible: root.page.canGoBack
                text: "←"
                onHit: root.panels.back()
            }

            PlainLabel {
                anchors { left: back.right; right: clock.left; leftMargin: back.visible ? 18 : 4; rightMargin: 10 }
                height: 56
                elide: Text.ElideRight
                font.pixelSize: 34
                font.bold: true
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: 24
                text: root.page.title
            }

            Clock { id: clock; anchors { right: close.left; rightMargin: 16 } height: 56; seconds: root.board.clock }

            PanelButton {
                id: close
                objectName: "close"
                anchors.right: parent.right
                width: 66
                height: 56
                text: "×"
                onHit: root.panels.close()
            }
        }

        PlainLabel {
            width: column.width
            visible: text !== ""
            leftPadding: 4
            bottomPadding: 12
            wrapMode: Text.Wrap
            lineHeight: 1.15
            font.pixelSize: 24
            color: Theme.faint
            text: root.page.text
        }

        PlainLabel {
            width: column.width
            visible: text !== ""
            bottomPadding: 20
            horizontalAlignment: Text.AlignHCenter
            font { family: "DejaVu Sans Mono"; pixelSize: 72; bold: true; letterSpacing: 4 }
            fontSizeMode: Text.HorizontalFit
            color: Theme.gold
            text: root.page.code
        }

        Keyboard {
            width: column.width
            visible: root.page.typing
            panels: root.panels
        }

        Flow {
            id: rows
            width: column.width
            spacing: column.spacing

            Repeater {
                model: root.page.rows.count

                MenuRow {
                    required property int index

                    width: row.half ? (rows.width - rows.spacing) / 2 : rows.width
                    panels: root.panels
                    row: root.page.rows.at(index)
                }
            }
        }

        PlainLabel {
            width: column.width
            visible: text !== ""
            leftPadding: 4
            topPadding: 4
            wrapMode: Text.Wrap
            font.pixelSize: 22
            color: Theme.faint
            text: root.page.footnote
        }

        PlainLabel {
            width: column.width
            visible: text !== ""
            leftPadding: 4
            topPadding: 8
            wrapMode: Text.Wrap
            maximumLineCount: 4
            elide: Text.ElideRight
            font.pixelSize: 22
            color: Theme.notice
            text: root.page.notice
        }
    }
}
