import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Cuelock.Editor

// The link with which players enter themselves.
ArrangeDialog {
    id: root

    required property TournamentActions actions

    signal copied(string link)

    title: "The sign-up link"
    verb: "Copy the link"
    otherVerb: "Replace it…"
    width: 560
    stays: true
    onDeclined: actions.replaceLink()
    onConfirmed: {
        copied(link.text);
        close();
    }

    Connections {
        target: root.actions

        function onLinkFetched(fetched: string) {
            link.text = fetched;
            root.open();
        }
    }
    Connections {
        target: root.arranger

        function onArranged() { if (root.visible) root.actions.fetchLink(); }
    }

    Paragraph { text: "Anyone who has this link can enter until the start, even a member who has never logged in. Its page tells them how." }
    TextField { id: link; objectName: "link"; Layout.fillWidth: true; readOnly: true; selectByMouse: true }
    Paragraph {
        text: "It has the address at which you reach the server. If your members use another, put that in its place."
        color: Theme.faint
        font.pixelSize: 11
    }
}
