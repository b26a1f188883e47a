import QtQuick
import QtQuick.Layouts
import Cuelock.Editor

ColumnLayout {
    id: root

    required property BestShotSearch bestShot

    signal whatIfWanted

    spacing: 6

    RowLayout {
        visible: root.bestShot.words === ""

        PushButton {
            Layout.fillWidth: true
            text: root.bestShot.task.running ? "Searching…" : "Find the best shot here"
            enabled: !root.bestShot.task.running
            onClicked: root.bestShot.search()
        }
        PushButton { visible: root.bestShot.task.running; text: "Cancel"; onClicked: root.bestShot.task.cancel() }
    }
    Paragraph { text: root.bestShot.task.failure; color: Theme.bad }
    Card {
        visible: root.bestShot.words !== ""
        heading: "The best shot here"
        body: root.bestShot.words
        footer: root.bestShot.chances
        tone: Tone.Accent
    }
    RowLayout {
        visible: root.bestShot.drawn

        PlainLabel { text: "▬ ▬"; color: root.bestShot.pathColour; font.pixelSize: 11 }
        PlainLabel { Layout.fillWidth: true; text: "on the table"; color: Theme.faint; font.pixelSize: 12 }
        PushButton {
            text: "Try it as a what-if"
            onClicked: {
                root.whatIfWanted();
                root.bestShot.load();
            }
        }
    }
}
