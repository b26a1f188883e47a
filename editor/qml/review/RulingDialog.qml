pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Cuelock.Editor

// A referee's ruling or its reversal, or a player's flag.
ModalDialog {
    id: root

    required property DisputeController disputes
    required property MatchView match
    property int purpose: DisputeController.Ruling
    readonly property bool flagging: purpose === DisputeController.Flagging
    readonly property bool reversing: purpose === DisputeController.Reversing
    readonly property bool possible: disputes.irreversible === ""
    // What the typed reason is about. The reason is kept until the dialog opens for something else.
    property string subject

    function begin(wanted: int) {
        purpose = wanted;
        disputes.prepare(wanted);
        title = flagging ? `Flag action ${match.current}`
                         : `${reversing ? "Reverse the last ruling on" : "Rule on"} match ${match.matchId}`;
        if (subject !== title) reason.clear();
        subject = title;
        open();
        if (possible) reason.forceActiveFocus();
    }

    width: flagging || !possible ? 560 : 920
    verb: !possible ? "" : flagging ? "Sign and flag" : reversing ? "Sign and reverse" : "Sign and rule"
    ready: reason.text.trim() !== "" && (flagging || disputes.preview.ready)
    busy: disputes.sending
    onConfirmed: disputes.send(reason.text)
    onClosed: if (!visible) disputes.option = -1

    Connections {
        target: root.disputes

        function onRecorded() {
            reason.clear();
            root.close();
        }
    }

    // These come first, where no length of dialog can hide them.
    Paragraph { text: root.disputes.refusal; color: Theme.bad }
    RowLayout {
        visible: root.disputes.outdated && !root.flagging

        Paragraph {
            text: "A flag or a ruling has arrived meanwhile. Read it before you rule. Your reason is kept."
            color: Theme.caution
        }
        PushButton { text: "Show what has arrived"; onClicked: root.disputes.catchUp() }
    }
    Paragraph { visible: root.flagging; text: root.match.description }
    RowColumn {
        id: notes
        model: root.disputes.toRead

        NoteCard { width: notes.width }
    }
    Paragraph { text: root.disputes.irreversible }

    Item {
        Layout.fillWidth: true
        implicitHeight: Math.max(choices.height, Math.min(340, root.parent.height - 350))
        visible: root.disputes.options.length > 0

        Column {
            id: choices
            width: 290
            spacing: 9

            Heading { text: root.reversing ? "The ruling that reverses it" : "Your decision" }
            Repeater {
                model: root.disputes.options

                RadioButton {
                    id: radio

                    required property int index
                    required property string modelData

                    width: choices.width
                    padding: 0
                    text: modelData
                    enabled: !root.busy
                    autoExclusive: false
                    checkable: false
                    checked: root.disputes.option === index
                    onClicked: root.disputes.option = index
                    indicator: CheckIndicator { on: radio.checked; radius: 8 }
                    contentItem: Paragraph { leftPadding: 24; text: radio.modelData }
                }
            }
        }
        RulingPreviewPane {
            anchors.fill: parent
            anchors.leftMargin: choices.width + 14
            disputes: root.disputes
        }
    }

    TextArea {
        id: reason
        objectName: "reason"
        Layout.fillWidth: true
        Layout.topMargin: 4
        Layout.minimumHeight: 60
        visible: root.possible
        textFormat: TextEdit.PlainText
        wrapMode: TextEdit.Wrap
        placeholderText: "Your reason"
        background: Rectangle { color: Theme.field; border.color: reason.activeFocus ? Theme.accent : Theme.line; radius: 3 }
        Keys.onTabPressed: nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
    }
    Paragraph { visible: root.possible; text: root.disputes.readers; color: Theme.faint; font.pixelSize: 12 }
}
