pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import Cuelock.Editor

MenuBar {
    id: root

    required property Editor editor
    required property Commands commands
    required property DetailsPane details

    background: Rectangle {
        color: Theme.window

        Row {
            anchors.right: parent.right
            anchors.rightMargin: 6
            anchors.verticalCenter: parent.verticalCenter
            spacing: 2

            FlatButton { command: root.commands.review; verticalPadding: 3 }
            FlatButton { command: root.commands.design; verticalPadding: 3 }
            FlatButton { command: root.commands.organise; verticalPadding: 3 }
            FlatButton { command: root.commands.fairPlay; verticalPadding: 3 }
        }
    }

    Submenu {
        title: "&File"

        MenuEntry { action: root.commands.open }
        MenuEntry { action: root.commands.join }
        Submenu {
            title: "Open recent"
            width: 460
            enabled: root.editor.preferences.recent.length > 0

            Repeater {
                model: root.editor.preferences.recent

                MenuEntry {
                    required property string modelData

                    label: modelData
                    onTriggered: root.editor.openLocation(modelData)
                }
            }
        }
        MenuSeparator {}
        MenuEntry { action: root.commands.saveTable }
        MenuEntry { action: root.commands.saveTableAs }
        MenuSeparator {}
        MenuEntry { action: root.commands.exportReplay }
        MenuEntry { action: root.commands.exportPicture }
        MenuEntry { action: root.commands.exportClip }
        MenuEntry { action: root.commands.exportShots }
        MenuEntry { action: root.commands.exportReport }
        MenuSeparator {}
        MenuEntry { action: root.commands.close }
        MenuEntry { action: root.commands.quit }
    }

    Submenu {
        title: "&Go"

        MenuEntry { action: root.commands.review }
        MenuEntry { action: root.commands.organise }
        MenuEntry { action: root.commands.fairPlay }
        MenuSeparator {}
        MenuEntry { action: root.commands.find }
        MenuEntry { action: root.commands.goTo }
        MenuEntry { action: root.commands.previousShot }
        MenuEntry { action: root.commands.nextShot }
        MenuSeparator {}
        MenuEntry { action: root.commands.play }
        MenuEntry { action: root.commands.slower }
        MenuEntry { action: root.commands.faster }
        MenuSeparator {}
        MenuEntry { action: root.commands.previousContact }
        MenuEntry { action: root.commands.nextContact }
        MenuEntry { action: root.commands.back }
        MenuEntry { action: root.commands.forward }
        MenuEntry { action: root.commands.toStart }
        MenuEntry { action: root.commands.toEnd }
    }

    Submenu {
        title: "&View"

        MenuEntry { action: root.commands.orbit }
        MenuEntry { action: root.commands.overhead }
        MenuEntry { action: root.commands.behindCue }
        MenuEntry { action: root.commands.follow }
        MenuSeparator {}
        MenuEntry { action: root.commands.paths }
        MenuEntry { action: root.commands.ghosts }
        MenuEntry { action: root.commands.sound }
        MenuSeparator {}
        MenuEntry { action: root.details.whatIf }
        MenuEntry { action: root.details.bestShot }
        MenuEntry { action: root.details.coach }
        MenuEntry { action: root.details.disputes }
        MenuEntry { action: root.commands.matches }
        MenuEntry { action: root.commands.dark }
    }

    Submenu {
        title: "&Dispute"

        MenuEntry { action: root.commands.rule }
        MenuEntry { action: root.commands.pause }
        MenuEntry { action: root.commands.reverse }
        MenuEntry { action: root.commands.flag }
    }

    Submenu {
        title: "&Table"

        MenuEntry { action: root.commands.design }
        MenuSeparator {}
        MenuEntry { action: root.commands.undo }
        MenuEntry { action: root.commands.redo }
        MenuSeparator {}
        MenuEntry { action: root.commands.playTable }
        MenuEntry { action: root.commands.exportSheet }
    }

    Submenu {
        title: "&Help"

        MenuEntry { action: root.commands.help }
    }
}
