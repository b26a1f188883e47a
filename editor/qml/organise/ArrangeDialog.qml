import QtQuick
import Cuelock.Editor

// A dialog that leads to a request. It shows any refusal, and closes once the server has done what was asked.
ModalDialog {
    id: root

    required property Arranger arranger
    property bool stays: false

    busy: arranger.sending
    onAboutToHide: arranger.refusal = ""

    Connections {
        target: root.arranger

        function onArranged() { if (!root.stays) root.close(); }
        function onAbandoned() { root.close(); }
    }

    Paragraph { text: root.arranger.refusal; color: Theme.bad }
}
