pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Cuelock.Editor

ScrollColumn {
    id: root

    required property Editor editor
    readonly property CoachView coach: editor.coach

    component Drawing: Image {
        required property string svg

        Layout.fillWidth: true
        Layout.preferredHeight: (root.width - 26) * implicitHeight / Math.max(1, implicitWidth)
        visible: svg !== ""
        source: svg === "" ? "" : "data:image/svg+xml," + encodeURIComponent(svg)
        sourceSize.width: 2 * Math.max(1, root.width - 26)
        cache: false
        Accessible.role: Accessible.Graphic
    }
    component Remark: Card {
        required property labelledValue entry

        heading: entry.label
        body: entry.value
    }

    Paragraph { visible: root.coach.task.running; text: "Going through the match…"; color: Theme.faint }
    Paragraph { text: root.coach.task.failure; color: Theme.bad }
    Drawing {
        id: graph
        objectName: "chance graph"
        svg: root.coach.graph
        Accessible.name: "Each player's chance, shot by shot"

        MouseArea {
            anchors.fill: parent
            cursorShape: Qt.PointingHandCursor
            onClicked: mouse => root.coach.pick(mouse.x / graph.width)
        }
    }

    Heading { visible: root.coach.title !== ""; text: root.coach.title }
    Repeater { model: root.coach.remarks; Remark {} }
    Drawing { svg: root.coach.diagram; Accessible.name: "The shot from above" }

    Heading { visible: graph.visible; text: "The players" }
    Repeater { model: root.coach.players; Remark {} }
    Paragraph { visible: graph.visible; text: root.coach.key; color: Theme.faint; font.pixelSize: 11 }

    Heading { visible: root.coach.faults.count > 0; text: "What cost most" }
    Repeater {
        model: root.coach.faults

        NoteCard {
            id: fault

            TapHandler {
                onTapped: {
                    root.editor.match.current = fault.entry.action;
                    root.contentY = 0;
                }
            }
        }
    }
}
