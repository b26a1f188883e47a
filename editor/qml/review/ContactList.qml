pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cuelock.Editor

RowList {
    id: root

    required property Playhead playhead

    visible: count > 0
    currentIndex: playhead.contact

    delegate: ListRow {
        id: row

        required property int index
        required property contactRow entry

        width: root.width
        height: 22
        chosen: index === root.playhead.contact
        onClicked: root.playhead.toContact(index)

        RowLayout {
            anchors.fill: parent
            anchors.leftMargin: 3
            anchors.rightMargin: 10

            PlainLabel { text: row.entry.time.toFixed(4); color: Theme.faint; font.pixelSize: 11 }
            PlainLabel { Layout.fillWidth: true; text: row.entry.words; font.pixelSize: 12 }
            PlainLabel { text: row.entry.detail; color: Theme.faint; font.pixelSize: 11 }
        }
    }
}
