pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Cuelock.Editor

ArrangeDialog {
    id: root

    required property TournamentActions actions
    required property TournamentView shown

    title: "Co-organisers"
    stays: true
    onOpened: player.forceActiveFocus()

    Connections {
        target: root.arranger

        function onArranged() { player.clear(); }
    }

    Paragraph {
        text: "A co-organiser can do all that you can to this tournament, except choose its co-organisers. They need no role from the operator."
    }
    RowColumn {
        id: officials
        model: root.shown.coOrganisers

        Item {
            id: official

            required property labelledValue entry

            width: officials.width
            height: 28

            PlayerName { width: parent.width - 90; height: 28; name: official.entry.label; account: official.entry.value }
            FlatButton {
                objectName: `dismiss ${official.entry.label}`
                anchors.right: parent.right
                text: "Remove"
                enabled: !root.busy
                onClicked: root.actions.removeOrganiser(official.entry.value)
            }
        }
    }
    RowLayout {
        TextField {
            id: player
            objectName: "co-organiser"
            Layout.fillWidth: true
            placeholderText: "A name, an account or a key"
            Keys.onReturnPressed: if (add.enabled) add.clicked()
        }
        PushButton {
            id: add
            text: "Add"
            enabled: player.text.trim() !== "" && !root.busy
            onClicked: root.actions.addOrganiser(player.text)
        }
    }
}
