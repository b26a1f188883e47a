import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts

// A column that scrolls.
Flickable {
    id: root

    default property alias parts: column.data
    property alias gap: column.spacing

    // Scrolls until one of its own parts can be seen.
    function reveal(part: Item) { contentY = Math.min(part.y, Math.max(contentY, part.y + part.height + 24 - height)); }

    clip: true
    contentHeight: column.implicitHeight + 24
    boundsBehavior: Flickable.StopAtBounds
    ScrollBar.vertical: ThinScrollBar {}

    ColumnLayout {
        id: column
        x: 12
        y: 12
        width: root.width - 26
        spacing: 8
    }
}
