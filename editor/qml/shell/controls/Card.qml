import QtQuick
import QtQuick.Layouts
import Cuelock.Editor

Rectangle {
    id: root

    required property string heading
    required property string body
    property string footer
    property int tone: Tone.Neutral

    Layout.fillWidth: true
    implicitHeight: footerText.y + footerText.reach + 5
    radius: 4
    color: Qt.alpha(bar.color, 0.1)

    Rectangle {
        id: bar
        width: 3
        height: root.height
        color: Theme.tone(root.tone)
    }

    // No layout of its own: wrapped text in nested layouts takes more passes to settle than Qt allows.
    component Part: Paragraph {
        readonly property real reach: text === "" ? 0 : implicitHeight + 3

        x: 12
    }

    Part {
        id: headingText
        y: 8
        width: root.width - 20
        text: root.heading
        color: root.tone === Tone.Neutral ? Theme.text : bar.color
        font.bold: true
    }
    Part {
        id: bodyText
        y: headingText.y + headingText.reach
        width: headingText.width
        text: root.body
    }
    Part {
        id: footerText
        y: bodyText.y + bodyText.reach
        width: headingText.width
        text: root.footer
        color: Theme.faint
        font.pixelSize: 11
    }
}
