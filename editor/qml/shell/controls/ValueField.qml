import QtQuick
import QtQuick.Controls.Fusion

// Shows a value. Text that is typed over it is sent as `entered`, and the value is then shown again.
TextField {
    id: root

    required property string shown
    property bool typed: false

    signal entered(string words)

    text: shown
    font.pixelSize: 12
    onTextEdited: typed = true
    onActiveFocusChanged: if (activeFocus) selectAll()
    onAccepted: focus = false
    onEditingFinished: {
        const words = typed ? text : null;
        typed = false;
        text = Qt.binding(() => root.shown);
        if (words !== null) entered(words);
    }
}
