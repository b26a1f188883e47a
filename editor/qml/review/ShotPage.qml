pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cuelock.Editor

ScrollColumn {
    id: root

    required property Editor editor
    readonly property MatchView match: editor.match
    readonly property ShotView shot: editor.whatIf.played

    signal whatIfWanted

    Paragraph {
        text: root.match.current < 0 ? "Nothing has happened in this match yet." : `${root.match.current}. ${root.match.description}`
        font.bold: true
    }
    Paragraph {
        text: root.match.requirement
        color: Theme.faint
    }
    Card {
        visible: root.match.atShot
        heading: root.shot.outcome
        body: root.shot.reason
        tone: root.shot.tone
    }
    Repeater {
        model: root.match.currentNotes

        NoteCard {}
    }
    BestShotPanel {
        visible: root.match.atShot
        bestShot: root.editor.bestShot
        onWhatIfWanted: root.whatIfWanted()
    }

    RowLayout {
        Layout.topMargin: 4
        visible: root.shot.numbers.count > 0
        spacing: 16

        TipPicker { tip: root.shot.tip }
        ColumnLayout {
            spacing: 3

            ValueLines { model: root.shot.numbers }
        }
    }

    Paragraph {
        text: root.match.check
        color: Theme.faint
        font.pixelSize: 11
    }

    Heading { visible: root.match.atShot; text: "Contacts" }
    Paragraph { text: root.shot.firstContact }
    ContactList {
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(22 * count, Math.max(154, root.height - 470))
        model: root.shot.contacts
        playhead: root.editor.viewer.playhead
    }

    CopyableValue {
        Layout.topMargin: 4
        visible: root.match.current >= 0
        label: "State hash"
        value: root.match.hash
    }
}
