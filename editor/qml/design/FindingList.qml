pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cuelock.Editor

// Shots to choose from, each with what was found about it.
RowList {
    id: root

    required property int chosen

    signal picked(int index)

    Layout.fillWidth: true
    Layout.fillHeight: true
    currentIndex: chosen
    activeFocusOnTab: true
    Keys.onUpPressed: picked(Math.max(0, chosen - 1))
    Keys.onDownPressed: picked(Math.min(count - 1, chosen + 1))

    delegate: ListRow {
        id: row

        required property int index
        required property findingRow entry

        width: root.width
        height: lines.implicitHeight + 10
        chosen: index === root.chosen
        onClicked: {
            root.forceActiveFocus();
            root.picked(index);
        }

        ColumnLayout {
            id: lines
            x: 5
            y: 5
            width: row.width - 16
            spacing: 0

            PlainLabel { Layout.fillWidth: true; text: row.entry.where; font.pixelSize: 12 }
            Paragraph { text: row.entry.words; color: row.entry.serious ? Theme.caution : Theme.faint; font.pixelSize: 11 }
        }
    }
}
