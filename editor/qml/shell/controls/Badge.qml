import QtQuick
import Cuelock.Editor

Rectangle {
    id: root

    property alias text: label.text
    property int tone: Tone.Neutral

    visible: text !== ""
    implicitWidth: label.implicitWidth + 16
    implicitHeight: label.implicitHeight + 5
    radius: height / 2
    color: Qt.alpha(label.color, 0.16)

    PlainLabel {
        id: label
        anchors.centerIn: parent
        color: Theme.tone(root.tone)
        font.pixelSize: 11
        font.bold: true
    }
}
