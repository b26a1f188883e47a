import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Cuelock.Editor

ModalDialog {
    id: root

    required property ClipExporter clips
    required property MatchView match

    title: `Export a clip of action ${match.current}`
    verb: "Choose a file…"
    width: 440
    ready: match.atShot
    onConfirmed: {
        close();
        clips.save(view.currentIndex, speed.currentIndex, size.currentIndex);
    }

    Paragraph { text: root.match.description }
    GridLayout {
        columns: 2
        columnSpacing: 14

        PlainLabel { text: "Camera" }
        ComboBox { id: view; objectName: "clip camera"; Layout.fillWidth: true; model: root.clips.views }
        PlainLabel { text: "Speed" }
        ComboBox { id: speed; objectName: "clip speed"; Layout.fillWidth: true; model: root.clips.speeds }
        PlainLabel { text: "Size" }
        ComboBox { id: size; objectName: "clip size"; Layout.fillWidth: true; model: root.clips.sizes }
    }
    Paragraph {
        text: "An MP4 video of the shot as it was played, with its sound, the players, the score and the ruling. "
              + "You can go on working while it is made."
        color: Theme.faint
        font.pixelSize: 12
    }
}
