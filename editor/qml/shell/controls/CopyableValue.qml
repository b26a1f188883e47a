import QtQuick
import QtQuick.Layouts

// A label over a value that can be selected and copied.
ColumnLayout {
    id: root

    required property string label
    required property string value

    spacing: 1

    Paragraph {
        text: root.label
        color: Theme.faint
        font.pixelSize: 11
    }
    TextEdit {
        Layout.fillWidth: true
        text: root.value
        textFormat: TextEdit.PlainText
        wrapMode: TextEdit.Wrap
        readOnly: true
        selectByMouse: true
        color: Theme.text
        selectedTextColor: Theme.text
        selectionColor: Theme.selection
        font.pixelSize: 12
    }
}
