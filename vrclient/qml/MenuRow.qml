import QtQuick
import Cuelock.Client

Item {
    id: root

    required property Panels panels
    required property RowModel row

    height: row.detail === "" ? 62 : 48 + detail.height

    PanelButton {
        id: key
        anchors.fill: parent
        visible: root.row.presses
        strong: root.row.strong
        onHit: root.panels.press(root.row.key)
    }

    PlainLabel {
        id: label
        x: 20
        width: Math.min(implicitWidth, root.width - 40 - (value.text === "" ? 0 : Math.min(value.implicitWidth, 300) + 16))
        height: root.row.detail === "" ? 62 : 44
        elide: Text.ElideRight
        text: root.row.label
        color: key.ink
        font.bold: root.row.strong
    }

    PlainLabel {
        id: value
        anchors { left: label.right; right: parent.right; leftMargin: 14; rightMargin: 20 }
        height: label.height
        visible: !root.row.steps
        horizontalAlignment: Text.AlignRight
        elide: Text.ElideMiddle
        text: root.row.value
        color: root.row.strong ? Theme.ink : Theme.gold
    }

    PlainLabel {
        id: detail
        x: 20
        y: 40
        width: root.width - 40
        wrapMode: Text.Wrap
        maximumLineCount: 2
        elide: Text.ElideRight
        font.pixelSize: 19
        text: root.row.detail
        color: root.row.strong ? Theme.ink : Theme.faint
    }

    Row {
        anchors.right: parent.right
        visible: root.row.steps

        PanelButton {
            id: less
            objectName: `less ${root.row.label}`
            width: 66
            text: "‹"
            repeats: /^[-\d.]+( [a-z]+|%|°)/.test(root.row.value)
            onHit: root.panels.step(root.row.key, -1)
        }

        PlainLabel {
            width: Math.max(root.row.value === "" ? 10 : 170, Math.min(implicitWidth + 30, 330))
            height: root.height
            horizontalAlignment: Text.AlignHCenter
            elide: Text.ElideRight
            text: root.row.value
            color: Theme.gold
        }

        PanelButton {
            objectName: `more ${root.row.label}`
            width: 66
            text: "›"
            repeats: less.repeats
            onHit: root.panels.step(root.row.key, 1)
        }
    }
}
