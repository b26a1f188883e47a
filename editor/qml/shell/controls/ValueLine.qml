import QtQuick
import QtQuick.Layouts

// A label beside a number.
RowLayout {
    id: root

    required property string label
    required property string value

    PlainLabel {
        Layout.fillWidth: true
        text: root.label
        color: Theme.faint
        font.pixelSize: 12
    }
    PlainLabel {
        text: root.value
        font.pixelSize: 12
    }
}
