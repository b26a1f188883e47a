import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Cuelock.Editor

ModalDialog {
    id: root

    required property FairPlayController fairPlay
    // Whom the typed reason is about. It is kept until the dialog opens for someone else.
    property string account

    function begin() {
        if (account !== fairPlay.shown.subject.account) reason.clear();
        account = fairPlay.shown.subject.account;
        open();
        reason.forceActiveFocus();
    }

    title: `Dismiss the case of ${fairPlay.shown.subject.name}`
    verb: "Dismiss the case"
    ready: reason.text.trim() !== "" && !fairPlay.outdated && account === fairPlay.shown.subject.account
    busy: fairPlay.sending
    onConfirmed: fairPlay.dismiss(reason.text)

    Connections {
        target: root.fairPlay

        function onDismissed() {
            reason.clear();
            root.close();
        }
    }

    Paragraph { text: "The account leaves the queue. Only later shots and later reports can bring it back." }
    TextArea {
        id: reason
        objectName: "dismissal reason"
        Layout.fillWidth: true
        Layout.minimumHeight: 60
        textFormat: TextEdit.PlainText
        wrapMode: TextEdit.Wrap
        placeholderText: "Your reason"
        background: Rectangle { color: Theme.field; border.color: reason.activeFocus ? Theme.accent : Theme.line; radius: 3 }
        Keys.onTabPressed: nextItemInFocusChain().forceActiveFocus(Qt.TabFocusReason)
    }
    Paragraph {
        text: "Other referees and the server's operator can read it, and the player cannot. It stays in the audit log with your key, so name nobody."
        color: Theme.faint
        font.pixelSize: 11
    }
    Paragraph {
        visible: root.fairPlay.outdated
        text: "The case has grown meanwhile. Cancel, read it, and dismiss it again. Your reason is kept."
        color: Theme.caution
    }
    Paragraph { text: root.fairPlay.refusal; color: Theme.bad }
}
