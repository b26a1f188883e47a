pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Cuelock.Editor

// A referee's ruling, or a player's flag.
ModalDialog {
    id: root

    required property DisputeController disputes
    required property MatchView match
    property bool flagging: false
    property int option: -1
    // What the typed reason is about. The reason is kept until the dialog opens for something else.
    property string subject

    function begin(asFlag: bool, pausing: bool) {
        disputes.prepare();
        flagging = asFlag;
        option = pausing ? disputes.pauseOption() : -1;
        title = asFlag ? `Flag action ${match.current}` : `Rule on match ${match.matchId}`;
        if (subject !== title) reason.clear();
        subject = title;
        open();
        reason.forceActiveFocus();
    }

    width: 560
    verb: flagging ? "Sign and flag" : "Sign and rule"
    ready: reason.text.trim() !== "" && (flagging || option >= 0)
    busy: disputes.sending
    onConfirmed: flagging ? disputes.flag(reason.text) : disputes.rule(option, reason.text)

    Connections {
        target: root.disputes

        function onRecorded() {
            reason.clear();
            root.close();
        }
    }

    Paragraph { visible: root.flagging; text: root.match.description }
    Repeater {
        model: root.flagging ? null : root.disputes.openFlags

        Card {
            required property labelledValue entry

            heading: entry.label
            body: entry.value
            tone: Tone.Caution
        }
    }
    Repeater {
        model: root.flagging ? null : root.disputes.options

        RadioButton {
            id: radio

            required property int index
            required property rulingOptionRow entry

            Layout.fillWidth: true
            padding: 0
            text: entry.label
            autoExclusive: false
            checkable: false
            checked: root.option === index
            onClicked: root.option = index
            indicator: CheckIndicator { on: radio.checked; radius: 8 }
            contentItem: ColumnLayout {
                spacing: 0

                Paragraph { Layout.leftMargin: 24; text: radio.entry.label }
                Paragraph { Layout.leftMargin: 24; text: radio.entry.effect; color: Theme.faint; font.pixelSize: 11 }
            }
        }
    }
    TextArea {
        id: reason
        objectName: "reason"
        Layout.fillWidth: true
        Layout.topMargin: 4
        Layout.minimumHeight: 60
        textFormat: TextEdit.PlainText
        wrapMode: TextEdit.Wrap
        placeholderText: "Your reason"
        background: Rectangle { color: Theme.field; border.color: reason.activeFocus ? Theme.accent : Theme.line; radius: 3 }
        Keys.onTabPressed: nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
    }
    Paragraph {
        text: "Both players can read it, and it stays in the record for good."
              + (!root.flagging && root.disputes.openFlags.count > 0 ? " Any ruling but a pause or a resumption settles every flag above." : "")
        color: Theme.faint
        font.pixelSize: 11
    }
    Paragraph {
        visible: root.disputes.outdated && !root.flagging
        text: "A flag or a ruling has arrived meanwhile. Cancel, read it, and rule again. Your reason is kept."
        color: Theme.caution
    }
    Paragraph { text: root.disputes.refusal; color: Theme.bad }
}
