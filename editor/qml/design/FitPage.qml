import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Cuelock.Editor

Splitter {
    id: root

    required property Designer designer
    readonly property Fitting fitting: designer.fitting

    Rectangle {
        SplitView.fillWidth: true
        color: Theme.panel

        FitPlan {
            objectName: "fitted plan"
            anchors.fill: parent
            document: root.designer.document
            fitting: root.fitting
            foreground: Theme.text
        }
        PlainLabel {
            anchors { left: parent.left; right: parent.right; bottom: parent.bottom; margins: 8 }
            text: "Dots are measured, and lines are simulated."
            color: Theme.faint
            font.pixelSize: 11
        }
    }

    SidePanel {
        Paragraph {
            text: "Fit the cloth, cushions and balls to a real table. Give a CSV with the columns shot, ball, t, x and y, "
                  + "in seconds and in metres from the bed's centre. The struck ball is called cue."
            color: Theme.faint
        }
        PlainLabel { Layout.fillWidth: true; visible: text !== ""; text: root.fitting.file.replace(/.*\//, ""); elide: Text.ElideMiddle }
        CheckBox {
            text: "Hold back every fourth shot, as a test"
            padding: 0
            indicator: CheckIndicator { on: root.fitting.holdBack }
            checked: root.fitting.holdBack
            onToggled: root.fitting.holdBack = checked
        }
        RowLayout {
            PushButton { text: "Import tracks…"; onClicked: root.fitting.chooseTracks() }
            PushButton { text: "Fit again"; enabled: root.fitting.file !== "" && !root.fitting.task.running; onClicked: root.fitting.run() }
            PushButton { text: "Apply"; highlighted: true; enabled: root.fitting.applicable; onClicked: root.fitting.apply() }
        }
        TaskProgress { task: root.fitting.task }
        Heading { visible: root.fitting.results.count > 0; text: "Median RMS errors, and constants" }
        ValueLines { model: root.fitting.results }
        FindingList {
            model: root.fitting.shots
            chosen: root.fitting.chosen
            onPicked: index => root.fitting.chosen = index
        }
    }
}
