pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Cuelock.Editor

// All that a request would change, as the server sees it, before it is sent.
ArrangeDialog {
    id: root

    title: arranger.title
    verb: arranger.verb
    width: 600
    onAboutToShow: reason.clear()
    onOpened: if (reason.visible) reason.forceActiveFocus()
    onConfirmed: arranger.confirm(reason.text)

    Connections {
        target: root.arranger

        function onProposed() { root.open(); }
    }

    Paragraph { text: root.arranger.consequence }
    Paragraph { text: root.arranger.warning; color: Theme.caution; font.bold: true }
    Heading { visible: changes.count > 0; text: "What will change" }
    Rectangle {
        Layout.fillWidth: true
        implicitHeight: Math.min(changes.count * 21 + 34, 250)
        visible: changes.count > 0
        radius: 4
        color: Theme.field
        border.color: Theme.line

        RowList {
            id: changes
            anchors.fill: parent
            anchors.margins: 8
            spacing: 4
            model: root.arranger.changes

            delegate: Paragraph {
                required property string modelData

                width: changes.width - 10
                text: modelData
            }
        }
    }
    TextField {
        id: reason
        objectName: "public reason"
        Layout.fillWidth: true
        visible: root.arranger.takesReason
        placeholderText: "Your reason, if you want to give one"
    }
    Paragraph {
        text: reason.visible ? "The step and its reason go into the audit trail, which anyone can read." : ""
        color: Theme.faint
        font.pixelSize: 11
    }
}
