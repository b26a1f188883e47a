import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Cuelock.Editor

// The referees' queue of suspect accounts, and the evidence on one of them.
Splitter {
    id: root

    required property Editor editor
    required property Commands commands
    readonly property FairPlayController fairPlay: editor.fairPlay
    readonly property bool hasCase: fairPlay.shown.subject.account !== ""

    SuspectList {
        SplitView.preferredWidth: 260
        SplitView.minimumWidth: 200
        visible: root.fairPlay.loaded
        fairPlay: root.fairPlay
    }

    Item {
        SplitView.fillWidth: true
        SplitView.minimumWidth: 380

        ColumnLayout {
            anchors.centerIn: parent
            width: Math.min(520, parent.width - 40)
            visible: !root.hasCase

            Paragraph {
                horizontalAlignment: Text.AlignHCenter
                color: Theme.faint
                text: {
                    if (!root.commands.listing) return "Suspect accounts are kept by a server. Connect to one as a referee, or open its database.";
                    if (!root.fairPlay.loaded) return root.fairPlay.outage !== "" ? root.fairPlay.outage : "Reading the queue…";
                    if (root.fairPlay.queue.count > 0) return "Reading the case…";
                    return "Nobody is in the queue. An account enters it when its shots are flagged, or when an opponent reports it.";
                }
            }
            PushButton {
                Layout.alignment: Qt.AlignHCenter
                visible: !root.commands.listing
                text: root.commands.join.name
                onClicked: root.commands.join.trigger()
            }
        }
        EvidencePane {
            anchors.fill: parent
            visible: root.hasCase
            fairPlay: root.fairPlay
            onDismissalWanted: root.fairPlay.connected ? dismissal.begin() : root.commands.join.trigger()
        }
        DismissalDialog {
            id: dismissal
            parent: root.parent
            fairPlay: root.fairPlay
        }
    }

    LeadsPane {
        SplitView.minimumWidth: 240
        visible: root.hasCase
        shown: root.fairPlay.shown
        onMatchWanted: (match, action) => root.editor.openMatch(match, action)
    }
}
