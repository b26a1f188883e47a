import QtQuick
import QtQuick.Layouts
import Cuelock.Editor

Item {
    id: root

    property alias plot: view.plot
    property alias dotSize: view.dotSize
    // Where on the x axis a line is drawn, if it is not negative.
    property real cursor: -1
    // Shown while there is no chart.
    property alias note: note.text

    Layout.fillWidth: true
    Layout.fillHeight: true
    Layout.preferredWidth: 1
    Layout.preferredHeight: 1

    PlainLabel {
        width: root.width
        text: view.title
        font.pixelSize: 12
        font.bold: true
    }
    PlainLabel {
        id: note
        anchors.fill: parent
        anchors.margins: 30
        visible: view.title === ""
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
        color: Theme.faint
    }
    PlotView {
        id: view
        anchors.fill: parent
        anchors.topMargin: 18
        foreground: Theme.faint

        Rectangle {
            visible: root.cursor >= 0 && view.title !== ""
            x: view.area.x + view.area.width * Math.min(1, root.cursor / view.high)
            y: view.area.y
            width: 1
            height: view.area.height
            color: Theme.text
        }
    }
}
