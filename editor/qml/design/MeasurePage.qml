pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Fusion
import QtQuick.Layouts
import Cuelock.Editor

Rectangle {
    id: root

    required property Measuring measuring
    readonly property bool pocketed: measuring.pockets.length > 0

    color: Theme.panel

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: 12
        spacing: 10

        RowLayout {
            ComboBox {
                objectName: "pocket"
                Layout.preferredWidth: 170
                enabled: count > 0
                displayText: enabled ? currentText : "No pockets"
                popup.width: 280
                model: root.measuring.pockets
                currentIndex: root.measuring.pocket
                onActivated: index => root.measuring.pocket = index
            }
            PlainLabel { visible: root.pocketed; text: `Map at ${speed.value.toFixed(1)} m/s` }
            Slider {
                id: speed
                visible: root.pocketed
                Layout.fillWidth: true
                Layout.maximumWidth: 200
                from: 0.5
                to: 9
                stepSize: 0.5
                snapMode: Slider.SnapAlways
                value: root.measuring.speed
                onMoved: root.measuring.speed = value
            }
            PlainLabel { Layout.fillWidth: true; horizontalAlignment: Text.AlignRight; text: "Against" }
            ComboBox {
                objectName: "comparison"
                Layout.preferredWidth: 190
                model: root.measuring.comparisons
                currentIndex: root.measuring.comparison
                onActivated: index => root.measuring.comparison = index
            }
        }

        GridLayout {
            columns: 3
            rowSpacing: 16
            columnSpacing: 14

            Repeater {
                model: 6

                PlotPane {
                    required property int index

                    plot: root.measuring.plot(index)
                    // The other three are of a pocket.
                    visible: root.pocketed || index === 2 || index > 3
                    note: index === 3 ? "Another table's map goes here, if you edit this one or choose one above." : ""
                }
            }
        }

        PlainLabel {
            Layout.fillWidth: true
            text: root.measuring.task.running ? "Measuring…" : root.measuring.summary + root.measuring.task.failure
            color: Theme.faint
            font.pixelSize: 12
        }
    }
}
