import QtQuick
import QtQuick.Controls.Fusion

ListView {
    clip: true
    reuseItems: true
    cacheBuffer: 0  // Rows that are still being made when the model shrinks would make Qt warn.
    keyNavigationEnabled: false
    highlightMoveDuration: 0
    boundsBehavior: Flickable.StopAtBounds
    ScrollBar.vertical: ThinScrollBar {}
}
