pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Cuelock.Editor

Item {
    id: root

    required property Editor editor
    property bool connecting: false

    function askServer() {
        refusal.text = "";
        key.value = editor.publicKey();
        if (address.text === "") address.text = editor.preferences.lastServer();
        server.open();
        address.forceActiveFocus();
        address.selectAll();
    }
    function askAction() {
        number.clear();
        action.open();
        number.forceActiveFocus();
    }
    function askRuling(purpose: int) { ruling.begin(purpose); }
    function askClip() { clipping.open(); }
    function showHelp() { help.open(); }

    Connections {
        target: root.editor

        function onOpened() { root.connecting = false; }
        function onFailed(message: string) {
            if (root.connecting) {
                root.askServer();
                refusal.text = message;
            } else {
                cause.text = message;
                failure.open();
            }
            root.connecting = false;
        }
        function onCancelled() { root.connecting = false; }
    }

    Connections {
        target: root.editor.designer

        function onUnsaved() { unsaved.open(); }
    }

    ModalDialog {
        id: unsaved
        title: "Save the table first?"
        verb: "Save it"
        otherVerb: "Discard the edits"
        onConfirmed: {
            close();
            root.editor.designer.proceed(true);
        }
        onDeclined: {
            close();
            root.editor.designer.proceed(false);
        }

        Paragraph { text: `${root.editor.designer.document.title} has edits that are not saved.` }
    }

    ModalDialog {
        id: failure
        title: "That did not work"

        Paragraph { id: cause }
    }

    ModalDialog {
        id: server
        title: "Connect to a server"
        verb: "Connect"
        ready: address.text.trim() !== ""
        onConfirmed: {
            close();
            root.connecting = true;
            root.editor.connectTo(address.text);
        }

        TextField {
            id: address
            objectName: "address"
            Layout.fillWidth: true
            placeholderText: "Its address, such as 127.0.0.1:7147"
        }
        Paragraph { id: refusal; color: Theme.bad }
        Paragraph {
            text: "A player can list their own matches, and open any tournament's. To list every match and give rulings, "
                  + "send this key to the server's operator, who runs: cuelock admin FOLDER grant KEY referee. "
                  + "To run tournaments, ask for the role organiser."
            color: Theme.faint
        }
        RowLayout {
            CopyableValue { id: key; label: "Your key"; value: "" }
            Button { text: "Copy"; onClicked: root.editor.copy(key.value) }
        }
    }

    ModalDialog {
        id: action
        title: "Go to an action"
        verb: "Go"
        width: 340
        ready: number.acceptableInput
        onConfirmed: {
            close();
            root.editor.match.current = Number(number.text);
        }

        TextField {
            id: number
            Layout.fillWidth: true
            placeholderText: `Its number, from 0 to ${root.editor.match.actions.count - 1}`
            validator: IntValidator { bottom: 0; top: root.editor.match.actions.count - 1 }
        }
    }

    RulingDialog {
        id: ruling
        disputes: root.editor.disputes
        match: root.editor.match
    }

    ClipDialog {
        id: clipping
        clips: root.editor.clips
        match: root.editor.match
    }

    ModalDialog {
        id: help
        title: `Cuelock editor ${root.editor.version}`

        ValueLine { label: "Orbit the table"; value: "Drag" }
        ValueLine { label: "Slide the view"; value: "Drag with the right button" }
        ValueLine { label: "Zoom in on the pointer"; value: "Wheel" }
        ValueLine { label: "Follow a ball"; value: "Double-click it" }
        ValueLine { label: "Play or pause"; value: "Space" }
        ValueLine { label: "Slower, faster"; value: "S, F" }
        ValueLine { label: "From shot to shot"; value: "Up, Down" }
        ValueLine { label: "From contact to contact"; value: "Left, Right" }
        ValueLine { label: "A millisecond at a time"; value: "Shift+Left, Shift+Right" }
        ValueLine { label: "In a what-if, move a ball"; value: "Drag it" }
        ValueLine { label: "In a what-if, aim at a place"; value: "Shift-drag" }
        Paragraph { text: "The menus show every other key."; color: Theme.faint }
    }
}
