import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import QtQuick.Templates as T

// A dialog with a main button, perhaps a second, and Cancel.
Popup {
    id: root

    default property alias parts: column.data
    property string title
    // The main button's text. If it is empty, the dialog has only a Close button.
    property string verb
    // The second button's text, if there is one.
    property string otherVerb
    property bool ready: true
    property bool busy: false

    signal confirmed
    signal declined

    function confirm() { if (ready && !busy) confirmed(); }

    anchors.centerIn: parent
    width: 520
    height: Math.min(implicitHeight, parent.height - 10)
    padding: 18
    modal: true
    focus: true
    closePolicy: busy ? Popup.NoAutoClose : Popup.CloseOnEscape
    background: Rectangle { color: Theme.panel; border.color: Theme.line; radius: 8 }
    T.Overlay.modal: Rectangle { color: "#80000000" }

    ColumnLayout {
        anchors.fill: parent
        spacing: 12
        Keys.onReturnPressed: root.verb === "" ? root.close() : root.confirm()

        Paragraph { text: root.title; font.pixelSize: 16; font.bold: true }
        Flickable {
            id: scroller
            Layout.fillWidth: true
            Layout.fillHeight: true
            implicitHeight: column.implicitHeight
            contentHeight: column.implicitHeight
            clip: true
            boundsBehavior: Flickable.StopAtBounds
            ScrollBar.vertical: ThinScrollBar {}

            ColumnLayout {
                id: column
                width: scroller.width - 10
                spacing: 8
            }
        }
        RowLayout {
            Layout.alignment: Qt.AlignRight

            Button {
                visible: root.otherVerb !== ""
                text: root.otherVerb
                onClicked: root.declined()
            }
            Button {
                focus: root.verb === ""
                text: root.verb === "" ? "Close" : "Cancel"
                enabled: !root.busy
                onClicked: root.close()
            }
            Button {
                visible: root.verb !== ""
                text: root.busy ? "Sending…" : root.verb
                focus: root.verb !== ""
                highlighted: true
                enabled: root.ready && !root.busy
                opacity: enabled ? 1 : 0.5
                onClicked: root.confirm()
            }
        }
    }
}
