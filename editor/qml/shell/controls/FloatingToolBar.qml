import QtQuick
import QtQuick.Layouts

// A row of buttons over the corner of a view.
Rectangle {
    default property alias parts: row.data

    x: 8
    y: 8
    width: row.implicitWidth + 6
    height: row.implicitHeight + 6
    transformOrigin: Item.TopLeft
    radius: 6
    color: Qt.alpha(Theme.panel, 0.92)

    RowLayout {
        id: row
        anchors.centerIn: parent
        spacing: 2
    }
}
